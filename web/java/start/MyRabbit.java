import robotworld.api.CreatureView;
import robotworld.api.Square;
import robotworld.api.Step;

/** The mind of one rabbit. */
public class MyRabbit {
    public Step decide(CreatureView view) {
        // view.position      its Square, which has x, y and plus(dx, dy)
        // view.hp            its hit points
        // view.carrots       the squares of the carrots
        // view.food(square)  what is left of the carrot there
        // view.free(square)  whether it is on the map, and no wall
        return new Step(1, 1);
    }
}

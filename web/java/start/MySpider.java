import robotworld.api.CreatureView;
import robotworld.api.Square;
import robotworld.api.Step;

/** The mind of one spider. */
public class MySpider {
    public Step decide(CreatureView view) {
        // view.position      its Square, which has x, y and plus(dx, dy)
        // view.player        the player's square
        // view.rabbits       the squares of the rabbits
        // view.free(square)  whether it is on the map, and no wall
        return new Step(0, 0);
    }
}

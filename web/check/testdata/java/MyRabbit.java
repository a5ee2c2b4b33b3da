import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import robotworld.api.CreatureView;
import robotworld.api.Square;
import robotworld.api.Step;

/** A model answer to all the rabbit's steps. Its fields are static, as a beginner's often are. */
public class MyRabbit {
    private static final Map<Square, Walks> WALKS = new HashMap<>();
    private static List<Square> route;

    public Step decide(CreatureView view) {
        if (route == null) {
            for (Square carrot : view.carrots) {
                WALKS.put(carrot, new Walks(view, carrot));
            }
            route = best(view.position, view.hp, view.carrots);
        }
        route.removeIf(carrot -> view.food(carrot) == 0);
        return route.isEmpty() ? new Step(0, 0) : WALKS.get(route.get(0)).firstStep(view.position);
    }

    private static List<Square> best(Square square, int hp, List<Square> carrots) {
        List<Square> best = new ArrayList<>();
        for (Square carrot : carrots) {
            int steps = WALKS.get(carrot).from(square);
            if (steps <= hp + 1) {
                List<Square> others = new ArrayList<>(carrots);
                others.remove(carrot);
                List<Square> longer = best(carrot, Math.min(hp - steps + 5, 10), others);
                longer.add(0, carrot);
                best = longer.size() > best.size() ? longer : best;
            }
        }
        return best;
    }
}

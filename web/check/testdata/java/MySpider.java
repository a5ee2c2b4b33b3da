import java.util.List;
import robotworld.api.CreatureView;
import robotworld.api.Square;
import robotworld.api.Step;

/** A model answer to the spider. */
public class MySpider {
    public Step decide(CreatureView view) {
        for (int reach : new int[] {1, 7}) {
            for (List<Square> prey : List.of(List.of(view.player), view.rabbits)) {
                Walks nearest = null;
                for (Square square : prey) {
                    Walks walks = new Walks(view, square);
                    if (nearest == null || walks.from(view.position) < nearest.from(view.position)) {
                        nearest = walks;
                    }
                }
                if (nearest != null && nearest.from(view.position) <= reach) {
                    return nearest.firstStep(view.position);
                }
            }
        }
        return new Step(0, 0);
    }
}

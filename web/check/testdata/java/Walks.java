import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import robotworld.api.CreatureView;
import robotworld.api.Square;
import robotworld.api.Step;

/** The shortest walks to one square. */
final class Walks {
    private static final List<Step> STEPS = List.of(new Step(1, 0), new Step(0, 1), new Step(-1, 0), new Step(0, -1));

    private final Map<Square, Integer> lengths = new HashMap<>();

    Walks(CreatureView view, Square goal) {
        lengths.put(goal, 0);
        Queue<Square> queue = new ArrayDeque<>(List.of(goal));
        while (!queue.isEmpty()) {
            Square square = queue.remove();
            for (Step step : STEPS) {
                Square next = square.plus(step.dx, step.dy);
                if (view.free(next) && lengths.putIfAbsent(next, from(square) + 1) == null) {
                    queue.add(next);
                }
            }
        }
    }

    int from(Square square) {
        return lengths.getOrDefault(square, 999);
    }

    Step firstStep(Square square) {
        for (Step step : STEPS) {
            if (from(square.plus(step.dx, step.dy)) < from(square)) {
                return step;
            }
        }
        return new Step(0, 0);
    }
}

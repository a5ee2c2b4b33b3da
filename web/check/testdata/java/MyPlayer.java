import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import robotworld.api.Move;
import robotworld.api.Outlook;
import robotworld.api.PlayerView;

/** A model answer to the six steps of RobotWars. It tries moves with the student's own Game. */
public class MyPlayer {
    private List<Move> plan = new ArrayList<>();
    private boolean hasJumped;

    public Move move(PlayerView view) {
        if (plan.isEmpty()) {
            plan = search(view);
        }
        return plan.remove(0);
    }

    private List<Move> search(PlayerView view) {
        Map<List<String>, List<Move>> lines = new HashMap<>(Map.of(view.rows, List.of()));
        Queue<List<String>> queue = new ArrayDeque<>(List.of(view.rows));
        List<Move> toPortal = null;
        while (!queue.isEmpty()) {
            List<String> rows = queue.remove();
            for (Outlook outlook : view.moves) {
                hasJumped = false;
                Game game = new Game(rows, this::jump);
                List<Move> line = new ArrayList<>(lines.get(rows));
                line.add(outlook.move);
                if (!game.move(outlook.move.dx, outlook.move.dy)) {
                    continue;
                }
                if (hasJumped) {
                    toPortal = toPortal == null ? line : toPortal;
                } else if (game.status().equals("won")) {
                    return line;
                } else if (game.status().equals("playing") && lines.putIfAbsent(game.rows(), line) == null) {
                    queue.add(game.rows());
                }
            }
        }
        view.moves.removeIf(outlook -> !outlook.legal);
        view.moves.sort((a, b) -> Boolean.compare(a.fatal, b.fatal));
        return toPortal != null ? toPortal : new ArrayList<>(List.of(view.moves.get(0).move));
    }

    private int[] jump(List<int[]> squares) {
        hasJumped = true;
        return squares.get(0);
    }
}

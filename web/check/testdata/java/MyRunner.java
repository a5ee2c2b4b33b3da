import java.util.List;
import robotworld.api.Move;
import robotworld.api.Outlook;
import robotworld.api.RunView;

/** A model answer to the steps of Run. */
public class MyRunner {
    public Move move(RunView view) {
        if (!view.wait.fatal) {
            return Move.WAIT;
        }
        for (int steps = 1; steps <= 2 && view.wave == 1; steps++) {
            for (Outlook first : view.moves) {
                for (Outlook second : view.moves) {
                    if (clears(view.rows, List.of(first.move, second.move).subList(0, steps))) {
                        return first.move;
                    }
                }
            }
        }
        view.moves.addAll(view.tools);
        for (Outlook outlook : view.moves) {
            if (outlook.legal && !outlook.fatal) {
                return outlook.move;
            }
        }
        return Move.TELEPORT;
    }

    private static boolean clears(List<String> rows, List<Move> line) {
        Game game = new Game(rows, squares -> squares.get(0));
        for (Move move : line) {
            if (!game.move(move.dx, move.dy)) {
                return false;
            }
        }
        while (game.status().equals("playing")) {
            game.move(0, 0);
        }
        return game.status().equals("won");
    }

    public String upgrade(List<String> offers) {
        return offers.get(offers.size() - 1);
    }
}

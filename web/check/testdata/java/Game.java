import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** A model answer to all eight steps. */
public class Game {
    private final Function<List<int[]>, int[]> choose;
    private final Board board;
    private final boolean hasPartner;
    private char mover = '@';
    private String status = "playing";

    public Game(List<String> rows, Function<List<int[]>, int[]> choose) {
        this.choose = choose;
        board = new Board(rows);
        hasPartner = !board.find("P").isEmpty();
    }

    public List<String> rows() {
        return board.rows();
    }

    public String status() {
        return status;
    }

    public boolean move(int dx, int dy) {
        if (!status.equals("playing") || Math.abs(dx) > 1 || Math.abs(dy) > 1) {
            return false;
        }
        int[] from = board.find(String.valueOf(mover)).get(0);
        int[] to = {from[0] + dx, from[1] + dy};
        if (board.at(to) != mover && "#@P".indexOf(board.at(to)) >= 0) {
            return false;
        }
        board.put(from, '.');
        if (board.at(to) == 'O') {
            to = choose.apply(board.find("."));
        }
        if (board.at(to) != '.') {
            status = "lost";
            return true;
        }
        board.put(to, mover);
        chase(to);
        mover = hasPartner && mover == '@' ? 'P' : '@';
        return true;
    }

    private void chase(int[] goal) {
        List<Robot> robots = new ArrayList<>();
        for (int[] square : board.find("RD")) {
            robots.add(new Robot(square, board.at(square)));
            board.put(square, '.');
        }
        for (Robot robot : robots) {
            int[] end = robot.step(goal, board);
            if ("@P".indexOf(board.at(end)) >= 0) {
                status = "lost";
            }
            board.put(end, board.at(end) == '.' ? robot.symbol : '*');
        }
        if (status.equals("playing") && !robots.isEmpty() && board.find("RD").isEmpty()) {
            status = "won";
        }
    }

    public static List<String> deal(int width, int height, Function<List<int[]>, int[]> choose) {
        String[] rows = new String[height];
        Arrays.fill(rows, ".".repeat(width));
        rows[0] = rows[height - 1] = "O" + ".".repeat(width - 2) + "O";
        Board board = new Board(List.of(rows));
        for (char symbol : "@RRR***".toCharArray()) {
            board.put(choose.apply(board.find(".")), symbol);
        }
        return board.rows();
    }
}

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.function.Function;

/** Goes wrong in the way that a variable names, so that it is compiled only once. */
public class Game {
    private static final String MISTAKE = System.getenv("MISTAKE");
    private static final List<long[]> HOARD = new ArrayList<>();
    private static final int NUMBER = Integer.parseInt(MISTAKE.equals("static") ? "one" : "1");

    private final List<String> rows;

    public Game(List<String> rows, Function<List<int[]>, int[]> choose) {
        this.rows = rows;
    }

    public List<String> rows() {
        return MISTAKE.equals("null") ? null : rows;
    }

    public String status() {
        return "playing";
    }

    public boolean move(int dx, int dy) {
        switch (MISTAKE) {
            case "index": return rows.get(-1).isEmpty();
            case "keyboard": return new Scanner(System.in).nextBoolean();
            case "exit": System.exit(0); return true;
            case "depth": return deeper();
            case "memory": while (true) { HOARD.add(new long[10_000_000]); }
            case "hang": while (true) { status(); }
            default: return false;
        }
    }

    private boolean deeper() { return deeper(); }
}

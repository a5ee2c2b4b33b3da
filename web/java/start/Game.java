import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Build RobotWars. This one class grows from step to step. Add classes of your own as you like. */
public class Game {
    private final Function<List<int[]>, int[]> choose; // for step 2

    /** The rows are such as "...", ".@." and "...". */
    public Game(List<String> rows, Function<List<int[]>, int[]> choose) {
        // Begin here. Find the @, and keep what you need in fields.
        this.choose = choose;
    }

    /** Returns the board as it is now. */
    public List<String> rows() {
        return new ArrayList<>();
    }

    /** Plays one turn and returns true, or refuses it and returns false. */
    public boolean move(int dx, int dy) {
        return false;
    }

    /** Until step 5, a game never ends. */
    public String status() {
        return "playing";
    }

    /** For step 3: returns the rows of a new game. */
    public static List<String> deal(int width, int height, Function<List<int[]>, int[]> choose) {
        return new ArrayList<>();
    }

    /** To try your code yourself, run "java Game.java". The check never calls this. */
    public static void main(String[] arguments) {
        Game game = new Game(List.of("...", ".@.", "..."), squares -> squares.get(0));
        game.move(1, 0);
        System.out.println(game.rows());
    }
}

import robotworld.api.Square;
import robotworld.api.Step;

/** A model answer to the robot's steps. */
public class MyRobot {
    static String name = "rook";
    private final char symbol = 'K';
    public final String about = "Never steps diagonally.";
    public final String picture = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><circle r='4'/></svg>";

    public Step step(Square robot, Square player, int width, int height) {
        if (Math.abs(player.x - robot.x) > Math.abs(player.y - robot.y)) {
            return new Step(Integer.signum(player.x - robot.x), 0, "the player is farthest along its row");
        }
        return new Step(0, Integer.signum(player.y - robot.y), "the player is farthest along its column");
    }
}

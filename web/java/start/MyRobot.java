import robotworld.api.Square;
import robotworld.api.Step;

/** A type of evil robot. So far it is the plain one. */
public class MyRobot {
    public final String name = "robot";
    public final String symbol = "R";
    public final String about = "";
    public final String picture = "";

    public Step step(Square robot, Square player, int width, int height) {
        int dx = Integer.signum(player.x - robot.x);
        int dy = Integer.signum(player.y - robot.y);
        return new Step(dx, dy, "");
    }
}

import robotworld.api.Move;
import robotworld.api.Outlook;
import robotworld.api.PlayerView;

/** Plays one game of RobotWars. */
public class MyPlayer {
    public Move move(PlayerView view) {
        // view.rows    the board, a list of strings
        // view.player  your Square, which has x and y
        // view.robots  the robots' squares
        // view.moves   an Outlook for each of the nine moves; a Move has dx and dy
        return new Move(0, -1);
    }
}

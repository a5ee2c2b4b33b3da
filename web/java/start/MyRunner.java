import java.util.List;
import robotworld.api.Move;
import robotworld.api.Outlook;
import robotworld.api.RunView;

/** Plays one run. */
public class MyRunner {
    public Move move(RunView view) {
        // view.rows, .player, .robots and .moves are as in RobotWars.
        // view.teleports  how many safe teleports you hold
        // view.tools      an Outlook for each way to use a tool
        // view.wait       the outlook of waiting the wave out
        return new Move(0, 0);
    }

    public String upgrade(List<String> offers) {
        return offers.get(0);
    }
}

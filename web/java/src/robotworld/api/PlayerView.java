package robotworld.api;

import java.util.List;

/** What a player knows on one turn. */
public class PlayerView {
    /** The board, as in Build RobotWars. */
    public List<String> rows;
    public Square player;
    public List<Square> robots;
    /** An outlook for each of the nine steps. */
    public List<Outlook> moves;

    @Override
    public String toString() {
        return "View(rows=" + rows + ", player=" + player + ", robots=" + robots + ", moves=" + moves + ")";
    }
}

package robotworld.api;

import java.util.List;

/** What would come of one move. */
public final class Outlook {
    public Move move;
    public boolean legal;
    public boolean fatal;
    /** Whether chance decides where the player lands. */
    public boolean teleports;
    public boolean wins;
    /** How many robots would crash. */
    public int wrecks;
    /** Where the others would stand. */
    public List<Square> robots;

    @Override
    public String toString() {
        return "Outlook(move=" + move + ", legal=" + legal + ", fatal=" + fatal + ", teleports=" + teleports
            + ", wins=" + wins + ", wrecks=" + wrecks + ", robots=" + robots + ")";
    }
}

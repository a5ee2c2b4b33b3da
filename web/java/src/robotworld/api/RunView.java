package robotworld.api;

import java.util.List;

/** What a player knows on one turn of Run. */
public final class RunView extends PlayerView {
    /** It counts from 1. */
    public int wave;
    /** How many safe teleports the player holds. */
    public int teleports;
    /** The outlook of waiting the wave out. */
    public Outlook wait;
    /** An outlook for each way to use a tool. */
    public List<Outlook> tools;

    @Override
    public String toString() {
        return super.toString() + " in wave " + wave + ", teleports=" + teleports + ", wait=" + wait
            + ", tools=" + tools;
    }
}

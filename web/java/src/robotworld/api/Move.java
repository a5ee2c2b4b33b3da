package robotworld.api;

import java.util.Objects;

/** What a player does on one turn. */
public final class Move {
    /** Only in Run. */
    public static final Move TELEPORT = new Move("teleport", 0, 0);
    /** Only in Run: stays until the wave is over. */
    public static final Move WAIT = new Move("wait", 0, 0);

    /** "" for a step, or else "teleport", "wait" or the name of a tool. */
    public final String name;
    public final int dx;
    public final int dy;

    /** A step. Each number is -1, 0 or 1. */
    public Move(int dx, int dy) {
        this("", dx, dy);
    }

    /** The use of a tool, and where it is aimed. */
    public Move(String name, int dx, int dy) {
        this.name = Objects.requireNonNull(name);
        this.dx = dx;
        this.dy = dy;
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof Move)) {
            return false;
        }
        Move move = (Move) other;
        return name.equals(move.name) && dx == move.dx && dy == move.dy;
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, dx, dy);
    }

    @Override
    public String toString() {
        return (name.isEmpty() ? "Move" : name) + "(" + dx + ", " + dy + ")";
    }
}

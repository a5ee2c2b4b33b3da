package robotworld.api;

/** The step of a rabbit, a spider or a robot. Two are equal if they go the same way. */
public final class Step {
    public final int dx;
    public final int dy;
    /** A robot's words after "because". */
    public final String reason;

    public Step(int dx, int dy) {
        this(dx, dy, "");
    }

    public Step(int dx, int dy, String reason) {
        this.dx = dx;
        this.dy = dy;
        this.reason = reason == null ? "" : reason;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Step && dx == ((Step) other).dx && dy == ((Step) other).dy;
    }

    @Override
    public int hashCode() {
        return 3 * dy + dx;
    }

    @Override
    public String toString() {
        return "Step(" + dx + ", " + dy + ")";
    }
}

package robotworld.api;

/** A square of a board. The top left is (0, 0). It never changes, so it can be in a set, or be a key. */
public final class Square {
    public final int x;
    public final int y;

    public Square(int x, int y) {
        this.x = x;
        this.y = y;
    }

    /** Returns the square that is dx to the right and dy down. */
    public Square plus(int dx, int dy) {
        return new Square(x + dx, y + dy);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Square && x == ((Square) other).x && y == ((Square) other).y;
    }

    @Override
    public int hashCode() {
        return 101 * y + x;
    }

    @Override
    public String toString() {
        return "(" + x + ", " + y + ")";
    }
}

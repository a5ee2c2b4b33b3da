package robotworld.api;

import java.util.List;
import java.util.Map;

/** What a rabbit or a spider knows on its turn. */
public final class CreatureView {
    public Square position;
    /** Its hit points. */
    public int hp;
    public Square player;
    /** The other rabbits. */
    public List<Square> rabbits;
    /** In reading order. */
    public List<Square> carrots;

    private final List<String> rows;
    private final Map<Square, Integer> food;

    /** The rows have a # for each wall. */
    public CreatureView(List<String> rows, Map<Square, Integer> food) {
        this.rows = rows;
        this.food = food;
    }

    /** Says whether a square is on the map, and has no wall. */
    public boolean free(Square square) {
        if (square.y < 0 || square.y >= rows.size()) {
            return false;
        }
        String row = rows.get(square.y);
        return square.x >= 0 && square.x < row.length() && row.charAt(square.x) != '#';
    }

    /** Returns what is left of the carrot on a square, or 0. */
    public int food(Square square) {
        return food.getOrDefault(square, 0);
    }

    @Override
    public String toString() {
        return "View(position=" + position + ", hp=" + hp + ", player=" + player + ", rabbits=" + rabbits
            + ", carrots=" + carrots + ")";
    }
}

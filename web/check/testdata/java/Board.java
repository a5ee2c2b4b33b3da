import java.util.ArrayList;
import java.util.List;

/** The squares of a game. All round it are walls. */
final class Board {
    final int width;
    final int height;
    private final char[][] symbols;

    Board(List<String> rows) {
        width = rows.get(0).length();
        height = rows.size();
        symbols = new char[height][];
        for (int y = 0; y < height; y++) {
            symbols[y] = rows.get(y).toCharArray();
        }
    }

    char at(int[] square) {
        boolean isOn = square[0] >= 0 && square[0] < width && square[1] >= 0 && square[1] < height;
        return isOn ? symbols[square[1]][square[0]] : '#';
    }

    void put(int[] square, char symbol) {
        symbols[square[1]][square[0]] = symbol;
    }

    List<int[]> find(String wanted) {
        List<int[]> squares = new ArrayList<>();
        for (int x = 0; x < width; x++) {
            for (int y = 0; y < height; y++) {
                if (wanted.indexOf(symbols[y][x]) >= 0) {
                    squares.add(new int[] {x, y});
                }
            }
        }
        return squares;
    }

    List<String> rows() {
        List<String> rows = new ArrayList<>();
        for (char[] row : symbols) {
            rows.add(new String(row));
        }
        return rows;
    }
}

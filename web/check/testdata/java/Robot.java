/** A plain or a diagonal robot of the game. */
final class Robot {
    final char symbol;
    private final int[] square;

    Robot(int[] square, char symbol) {
        this.square = square;
        this.symbol = symbol;
    }

    int[] step(int[] goal, Board board) {
        int[] size = {board.width, board.height};
        boolean isFar = Math.abs(goal[0] - square[0]) > 1 || Math.abs(goal[1] - square[1]) > 1;
        int[] end = square.clone();
        for (int axis = 0; axis < 2; axis++) {
            int by = Integer.signum(goal[axis] - square[axis]);
            if (symbol == 'D' && isFar && by == 0) {
                by = 2 * square[axis] < size[axis] ? 1 : -1;
            }
            end[axis] += by;
        }
        return board.at(end) == '#' ? square : end;
    }
}

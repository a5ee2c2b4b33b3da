package robotworld.harness;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The function choose. The question's numbers say what it picks, counting in reading order. */
final class Chooser implements Function<List<int[]>, int[]> {
    private static final int MOST_CHOICES = 40;
    private static final int MOST_SQUARES = 200 * 200;
    private static final String WANTED = "`choose` needs a list of squares, each as `new int[] {x, y}`.";

    private List<?> picks = List.of(0L);
    private List<List<List<Integer>>> lists = new ArrayList<>();

    void begin(Fields question) {
        picks = question.list("picks");
        lists = new ArrayList<>();
    }

    /** Returns what it has been given, call by call. */
    List<List<List<Integer>>> lists() {
        return lists;
    }

    @Override
    public int[] apply(List<int[]> squares) {
        if (lists.size() == MOST_CHOICES) {
            throw Fault.badAnswer(
                "Your code calls `choose` again and again. Give it only the empty squares: then one call is enough.");
        }
        if (squares == null || squares.size() > MOST_SQUARES) {
            throw Fault.badAnswer(WANTED + " It was given `" + Fault.show(squares) + "`.");
        }
        if (squares.isEmpty()) {
            throw Fault.badAnswer("Your code gave `choose` an empty list. It needs all the empty squares.");
        }
        List<List<Integer>> pairs = new ArrayList<>();
        for (int[] square : squares) {
            if (square == null || square.length != 2) {
                throw Fault.badAnswer(WANTED + " Your list holds `" + Fault.show(square) + "`.");
            }
            pairs.add(List.of(square[0], square[1]));
        }
        int pick = Fields.numberAt(picks, lists.size() % picks.size()) + lists.size() / picks.size();
        lists.add(pairs);
        List<int[]> inOrder = new ArrayList<>(squares);
        inOrder.sort((a, b) -> a[1] == b[1] ? Integer.compare(a[0], b[0]) : Integer.compare(a[1], b[1]));
        return inOrder.get(pick % inOrder.size());
    }
}

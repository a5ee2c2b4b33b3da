package robotworld.harness;

import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import robotworld.api.Square;

/** The questions of Build RobotWars. Each is one call: a new game, a move or a deal. */
final class GameAsks {
    private static final int MOST_SIDE = 200;
    private static final int MOST_WORD = 40;
    private static final String CHOOSE = "Function<List<int[]>, int[]> choose";
    private static final String ROWS = "a `List<String>` with one string for each row";

    private final Student student;
    private Object game;
    private Chooser chooser;

    GameAsks(Student student) {
        this.student = student;
    }

    Object newGame(Fields question) throws ReflectiveOperationException {
        chooser = new Chooser();
        game = student.make("List<String> rows, " + CHOOSE, question.texts("rows"), chooser);
        return look();
    }

    Object move(Fields question) throws ReflectiveOperationException {
        chooser.begin(question);
        Square by = question.square("by");
        Object moved = Student.call(game, "boolean move(int dx, int dy)", by.x, by.y);
        if (!(moved instanceof Boolean)) {
            throw Fault.wrongResult("move", moved, "`true` for a move that it plays, or else `false`");
        }
        Map<String, Object> answer = look();
        answer.put("moved", moved);
        return answer;
    }

    Object deal(Fields question) throws ReflectiveOperationException {
        Chooser dealer = new Chooser();
        dealer.begin(question);
        Square size = question.square("size");
        String declaration = "static List<String> deal(int width, int height, " + CHOOSE + ")";
        Object rows = student.callStatic(declaration, size.x, size.y, dealer);
        return Map.of("rows", asRows(rows, "deal"), "lists", dealer.lists());
    }

    private Map<String, Object> look() throws ReflectiveOperationException {
        Object status = Student.call(game, "String status()");
        if (!(status instanceof String)) {
            throw Fault.wrongResult("status", status, "the string `\"playing\"`, `\"won\"` or `\"lost\"`");
        }
        Map<String, Object> answer = new HashMap<>();
        answer.put("status", Fault.shorten((String) status, MOST_WORD));
        try {
            answer.put("rows", asRows(Student.call(game, "List<String> rows()"), "rows"));
        } catch (InvocationTargetException | Fault error) {
            if (status.equals("playing")) { // a game that is over owes no board
                throw error;
            }
        }
        answer.put("lists", chooser.lists());
        return answer;
    }

    private static List<String> asRows(Object result, String method) {
        if (!(result instanceof List)) {
            throw Fault.wrongResult(method, result, ROWS);
        }
        List<String> rows = new ArrayList<>();
        for (Object row : (List<?>) result) {
            if (!(row instanceof String)) {
                throw Fault.wrongResult(method, result, ROWS);
            }
            if (rows.size() == MOST_SIDE || ((String) row).length() > MOST_SIDE) {
                throw Fault.badAnswer("`" + method + "` returned a board that is far too large.");
            }
            rows.add((String) row);
        }
        return rows;
    }
}

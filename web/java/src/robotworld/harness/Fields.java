package robotworld.harness;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import robotworld.api.Square;

/** An object that the checker has sent. What it leaves out is 0, false or empty. Each list is a new one. */
final class Fields {
    private final Map<?, ?> members;

    Fields(Object json) {
        members = (Map<?, ?>) json;
    }

    boolean has(String name) {
        return members.get(name) != null;
    }

    boolean flag(String name) {
        return Boolean.TRUE.equals(members.get(name));
    }

    int number(String name) {
        return has(name) ? ((Long) members.get(name)).intValue() : 0;
    }

    String text(String name) {
        return has(name) ? (String) members.get(name) : "";
    }

    Fields object(String name) {
        return new Fields(members.get(name));
    }

    Square square(String name) {
        return asSquare(members.get(name));
    }

    List<?> list(String name) {
        return has(name) ? (List<?>) members.get(name) : List.of();
    }

    List<String> texts(String name) {
        List<String> texts = new ArrayList<>();
        for (Object item : list(name)) {
            texts.add((String) item);
        }
        return texts;
    }

    List<Square> squares(String name) {
        List<Square> squares = new ArrayList<>();
        for (Object item : list(name)) {
            squares.add(asSquare(item));
        }
        return squares;
    }

    static Square asSquare(Object pair) {
        return new Square(numberAt(pair, 0), numberAt(pair, 1));
    }

    static int numberAt(Object list, int index) {
        return ((Long) ((List<?>) list).get(index)).intValue();
    }
}

package robotworld.harness;

import java.util.ConcurrentModificationException;
import java.util.HashMap;
import java.util.Map;
import java.util.NoSuchElementException;

/** Turns what was thrown into a fault for the checker: the student's line, Java's own words, and plain ones. */
final class Report {
    private static final int MOST_MESSAGE = 500;

    private static final Map<Class<?>, String> ADVICE = Map.of(
        NullPointerException.class, "A value here is `null`. Give each field its value in the constructor.",
        IndexOutOfBoundsException.class, "An index here is under 0 or past the end. On a board, the row comes first.",
        ConcurrentModificationException.class, "This loop changes the list that it goes over. Loop over a copy.",
        UnsupportedOperationException.class, "This is not written yet, or changes a list such as `List.of(...)`.",
        NoSuchElementException.class, "There is nothing here to take: a list is empty, or nobody types in a check.",
        ArithmeticException.class, "This line divides by zero, or a number is too large.",
        ClassCastException.class, "A value here has another type than this line expects.");

    private Report() {}

    static Map<String, Object> describe(Throwable thrown) {
        boolean isWrapped = thrown instanceof ExceptionInInitializerError && thrown.getCause() != null;
        Throwable error = isWrapped ? thrown.getCause() : thrown;
        Map<String, Object> fault = new HashMap<>();
        for (StackTraceElement call : error.getStackTrace()) {
            if (Student.owns(call) && call.getLineNumber() > 0) {
                fault.put("file", call.getFileName());
                fault.put("line", call.getLineNumber());
                break;
            }
        }
        if (error instanceof Fault) {
            fault.put("cause", ((Fault) error).kind);
            fault.put("advice", error.getMessage());
            return fault;
        }
        fault.put("type", error.getClass().getSimpleName());
        fault.put("message", messageOf(error));
        if (error instanceof StackOverflowError) {
            fault.put("cause", "depth");
        } else if (error instanceof OutOfMemoryError) {
            fault.put("cause", "memory");
        } else {
            fault.put("cause", "exception");
            fault.put("advice", adviceFor(error));
        }
        return fault;
    }

    private static String adviceFor(Throwable error) {
        for (Map.Entry<Class<?>, String> row : ADVICE.entrySet()) {
            if (row.getKey().isInstance(error)) {
                return row.getValue();
            }
        }
        return "";
    }

    private static String messageOf(Throwable error) {
        try {
            return error.getMessage() == null ? "" : Fault.shorten(error.getMessage(), MOST_MESSAGE);
        } catch (RuntimeException | StackOverflowError failure) { // a student's own getMessage can do anything
            return "";
        }
    }
}

package robotworld.harness;

import java.util.Arrays;

/** Ends a question. It is no Exception, so that a student's catch (Exception e) lets it through. */
final class Fault extends Error {
    private static final long serialVersionUID = 1;

    /** One of exercises.Cause. */
    final String kind;

    private Fault(String kind, String advice) {
        super(advice);
        this.kind = kind;
    }

    /** The code lacks something that the exercise needs. */
    static Fault missing(String advice) {
        return new Fault("missing", advice);
    }

    /** The code has given a value of the wrong kind. */
    static Fault badAnswer(String advice) {
        return new Fault("answer", advice);
    }

    static Fault wrongResult(String method, Object result, String wanted) {
        return badAnswer("`" + method + "` returned `" + show(result) + "`, but it must return " + wanted + ".");
    }

    /** The code has called System.exit. */
    static Fault exit(StackTraceElement[] calls) {
        String advice = "This line ends the whole program, so the check cannot go on. Delete it, or use `return`.";
        return new Fault("broken", advice).at(calls); // which keeps the checker from asking again
    }

    /** The checker words this one, since it knows the limit. */
    static Fault outOfTime(StackTraceElement[] calls) {
        return new Fault("clock", "").at(calls);
    }

    private Fault at(StackTraceElement[] calls) {
        setStackTrace(calls);
        return this;
    }

    static String show(Object value) {
        String text = Arrays.deepToString(new Object[] {value}); // which knows every kind of array
        text = text.substring(1, text.length() - 1);
        return shorten(value instanceof String ? '"' + text + '"' : text, 200);
    }

    static String shorten(String text, int most) {
        return text.length() <= most ? text : text.substring(0, most) + "...";
    }
}

package robotworld.harness;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** As much JSON as the protocol needs, since Java has none of its own. It reads only what the checker writes. */
final class Json {
    private final String text;
    private int at;

    private Json(String text) {
        this.text = text;
    }

    /** Returns a Map, List, String, Long or Boolean, or null. */
    static Object read(String text) {
        return new Json(text).value();
    }

    private Object value() {
        if (skip("{")) {
            Map<String, Object> members = new LinkedHashMap<>();
            while (!skip("}")) {
                String name = (String) value();
                skip(":");
                members.put(name, value());
                skip(",");
            }
            return members;
        }
        if (skip("[")) {
            List<Object> items = new ArrayList<>();
            while (!skip("]")) {
                items.add(value());
                skip(",");
            }
            return items;
        }
        return skip("\"") ? string() : word();
    }

    private String string() {
        StringBuilder letters = new StringBuilder();
        while (!skip("\"")) {
            if (skip("\\u")) {
                letters.append((char) Integer.parseInt(text.substring(at, at + 4), 16));
                at += 4;
            } else if (skip("\\")) {
                letters.append("\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(text.charAt(at++))));
            } else {
                letters.append(text.charAt(at++));
            }
        }
        return letters.toString();
    }

    private Object word() {
        int start = at;
        while (",]}".indexOf(text.charAt(at)) < 0) {
            at++;
        }
        String word = text.substring(start, at);
        switch (word) {
            case "null":
                return null;
            case "true":
            case "false":
                return Boolean.valueOf(word);
            default:
                return Long.valueOf(word);
        }
    }

    private boolean skip(String expected) {
        boolean found = text.startsWith(expected, at);
        if (found) {
            at += expected.length();
        }
        return found;
    }

    /** Writes the same kinds of value, in ASCII. */
    static String write(Object value) {
        if (value instanceof Map) {
            StringJoiner members = new StringJoiner(",", "{", "}");
            for (Map.Entry<?, ?> member : ((Map<?, ?>) value).entrySet()) {
                members.add(write(member.getKey()) + ":" + write(member.getValue()));
            }
            return members.toString();
        }
        if (value instanceof List) {
            StringJoiner items = new StringJoiner(",", "[", "]");
            for (Object item : (List<?>) value) {
                items.add(write(item));
            }
            return items.toString();
        }
        return value instanceof String ? quote((String) value) : String.valueOf(value);
    }

    private static String quote(String string) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char letter : string.toCharArray()) {
            if (letter < ' ' || letter > '~' || letter == '"' || letter == '\\') {
                String digits = Integer.toHexString(letter);
                quoted.append("\\u").append("0".repeat(4 - digits.length())).append(digits);
            } else {
                quoted.append(letter);
            }
        }
        return quoted.append('"').toString();
    }
}

package robotworld.harness;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A student's class. It is reached by reflection, so that it needs no interface of ours, and may lack what later
 * steps need. A "declaration" here is how the task writes a method, such as "boolean move(int dx, int dy)".
 */
final class Student {
    private static final String LOADER = "student";

    private final URL classes;
    private final String className;
    private final Map<Integer, Object> takingTurns = new HashMap<>();
    private Class<?> type;

    Student(URL classes, String className) {
        this.classes = classes;
        this.className = className;
    }

    /** Says whether a call is in the student's code. */
    static boolean owns(StackTraceElement call) {
        return LOADER.equals(call.getClassLoaderName());
    }

    void load() throws ClassNotFoundException {
        type = freshClass();
    }

    /** Each copy has static fields of its own. */
    private Class<?> freshClass() throws ClassNotFoundException {
        ClassLoader apiOnly = new ClassLoader(ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                return name.startsWith("robotworld.api.") ? Class.forName(name) : super.findClass(name);
            }
        };
        return Class.forName(className, true, new URLClassLoader(LOADER, new URL[] {classes}, apiOnly));
    }

    /** Returns one of many objects that are asked in turn. No other shares its static fields. */
    Object takingTurns(int number, boolean isFirst) throws ReflectiveOperationException {
        if (isFirst) {
            takingTurns.put(number, construct(freshClass(), ""));
        }
        return takingTurns.get(number);
    }

    Object make(String parameters, Object... arguments) throws ReflectiveOperationException {
        return construct(type, parameters, arguments);
    }

    private static Object construct(Class<?> type, String parameters, Object... arguments)
            throws ReflectiveOperationException {
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (takes(constructor, arguments) && !Modifier.isAbstract(type.getModifiers())) {
                constructor.setAccessible(true);
                return constructor.newInstance(arguments);
            }
        }
        String name = type.getSimpleName();
        throw Fault.missing("Your class `" + name + "` needs the constructor `public " + name + "(" + parameters
            + ")`. A constructor has no `void`, and its class is not `abstract`.");
    }

    static Object call(Object owner, String declaration, Object... arguments) throws ReflectiveOperationException {
        return find(owner.getClass(), declaration, arguments).invoke(owner, arguments);
    }

    Object callStatic(String declaration, Object... arguments) throws ReflectiveOperationException {
        Method method = find(type, declaration, arguments);
        if (!Modifier.isStatic(method.getModifiers())) {
            throw Fault.missing("`" + method.getName() + "` must be `static`: `public " + declaration + "`.");
        }
        return method.invoke(null, arguments);
    }

    private static Method find(Class<?> type, String declaration, Object[] arguments) {
        String head = declaration.substring(0, declaration.indexOf('('));
        String name = head.substring(head.lastIndexOf(' ') + 1);
        List<Method> methods = new ArrayList<>(Arrays.asList(type.getMethods()));
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            methods.addAll(Arrays.asList(owner.getDeclaredMethods()));
        }
        String hint = "";
        for (Method method : methods) {
            if (method.getName().equals(name)) {
                if (takes(method, arguments)) {
                    method.setAccessible(true);
                    return method;
                }
                hint = " Yours has other parameters.";
            } else if (method.getName().equalsIgnoreCase(name)) {
                hint = " It has `" + method.getName() + "`, but capital letters matter.";
            }
        }
        throw Fault.missing(
            "Your class `" + type.getSimpleName() + "` needs the method `public " + declaration + "`." + hint);
    }

    private static boolean takes(Executable executable, Object[] arguments) {
        Class<?>[] parameters = executable.getParameterTypes();
        boolean fits = parameters.length == arguments.length;
        for (int i = 0; fits && i < parameters.length; i++) {
            fits = (parameters[i] == int.class ? Integer.class : parameters[i]).isInstance(arguments[i]);
        }
        return fits;
    }

    /** Returns the text in a field, or "" if there is none. */
    static String textOf(Object owner, String name) throws IllegalAccessException {
        for (Class<?> type = owner.getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (field.getName().equals(name)) {
                    field.setAccessible(true);
                    return asText(name, field.get(owner));
                }
            }
        }
        return "";
    }

    private static String asText(String name, Object value) {
        if (value instanceof String || value instanceof Character) {
            return value.toString();
        }
        throw Fault.badAnswer("`" + name + "` must be a `String`, and is `" + Fault.show(value) + "`.");
    }
}

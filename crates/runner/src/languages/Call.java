package gridtide;

import java.io.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** Calls a method with the JSON values on standard input, and prints its answer. See source/src/calls. */
public final class Call {
    private static final String ESCAPES = "\"\\/bfnrt", ESCAPED = "\"\\/\b\f\n\r\t";
    private static final String HARNESS = "gridtide\\..*|.*\\.reflect\\..*|java\\.lang\\.Class";

    private final String line;
    private int next;

    private Call(String line) {
        this.line = line;
    }

    public static void run(String className, String name, int answer) throws Exception {
        List<Object> values = new ArrayList<>();
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line; (line = input.readLine()) != null; ) {
            if (!line.trim().isEmpty()) values.add(new Call(line).value());
        }
        PrintStream output = System.out;
        System.setOut(System.err);
        try {
            StringBuilder text = new StringBuilder();
            write(call(Class.forName(className), name, values, answer), text);
            output.println(text);
            output.flush();
        } catch (InvocationTargetException | ExceptionInInitializerError thrown) {
            System.err.print("Exception in thread \"main\" ");
            withoutHarness(thrown.getCause()).printStackTrace();
            System.exit(1);
        }
    }

    /** Calls the first overload that the values fit. */
    private static Object call(Class<?> owner, String name, List<Object> values, int answer) throws Exception {
        RuntimeException misfit = new IllegalArgumentException(name);
        for (Method method : owner.getDeclaredMethods()) {
            Type[] types = method.getGenericParameterTypes();
            if (!method.getName().equals(name) || types.length != values.size()) continue;
            Object[] arguments = new Object[types.length];
            try {
                for (int at = 0; at < types.length; at++) arguments[at] = convert(values.get(at), types[at]);
            } catch (RuntimeException error) {
                misfit = error;
                continue;
            }
            Constructor<?> constructor = owner.getDeclaredConstructor();
            AccessibleObject.setAccessible(new AccessibleObject[] {constructor, method}, true);
            Object returned = method.invoke(constructor.newInstance(), arguments);
            return answer < 0 ? returned : arguments[answer];
        }
        throw misfit;
    }

    private static Throwable withoutHarness(Throwable error) {
        StackTraceElement[] frames = error.getStackTrace();
        int own = 0;
        while (own < frames.length && !frames[own].getClassName().matches(HARNESS)) own++;
        error.setStackTrace(Arrays.copyOf(frames, own));
        return error;
    }

    /** A list, or else the text of a string, a number or a boolean. */
    private Object value() {
        if (take('[')) {
            List<Object> list = new ArrayList<>();
            while (!take(']')) {
                list.add(value());
                take(',');
            }
            return list;
        }
        StringBuilder text = new StringBuilder();
        if (take('"')) {
            for (char letter; (letter = line.charAt(next++)) != '"'; ) {
                text.append(letter == '\\' ? ESCAPED.charAt(ESCAPES.indexOf(line.charAt(next++))) : letter);
            }
        } else {
            while (next < line.length() && ",] ".indexOf(line.charAt(next)) < 0) text.append(line.charAt(next++));
        }
        return text.toString();
    }

    private boolean take(char wanted) {
        while (line.charAt(next) == ' ') next++;
        if (line.charAt(next) != wanted) return false;
        next++;
        return true;
    }

    private static Object convert(Object value, Type type) {
        if (type == char[].class && value instanceof String) return ((String) value).toCharArray();
        if (type instanceof ParameterizedType) {
            Type elementType = ((ParameterizedType) type).getActualTypeArguments()[0];
            List<Object> list = new ArrayList<>();
            for (Object element : (List<?>) value) list.add(convert(element, elementType));
            return list;
        }
        Class<?> kind = (Class<?>) type;
        if (!kind.isArray()) return single((String) value, kind);
        List<?> list = (List<?>) value;
        Object array = Array.newInstance(kind.getComponentType(), list.size());
        for (int at = 0; at < list.size(); at++) Array.set(array, at, convert(list.get(at), kind.getComponentType()));
        return array;
    }

    private static Object single(String text, Class<?> kind) {
        if (kind == int.class || kind == Integer.class) return Integer.valueOf(text);
        if (kind == long.class || kind == Long.class) return Long.valueOf(text);
        if (kind == double.class || kind == Double.class) return Double.valueOf(text);
        if (kind == float.class || kind == Float.class) return Float.valueOf(text);
        if (kind == boolean.class || kind == Boolean.class) return Boolean.valueOf(text);
        if (kind == char.class || kind == Character.class) return text.charAt(0);
        return kind.cast(text);
    }

    private static void write(Object value, StringBuilder text) {
        if (value != null && value.getClass().isArray()) {
            List<Object> list = new ArrayList<>();
            for (int at = 0; at < Array.getLength(value); at++) list.add(Array.get(value, at));
            write(list, text);
        } else if (value instanceof Iterable) {
            text.append('[');
            for (Iterator<?> elements = ((Iterable<?>) value).iterator(); elements.hasNext(); ) {
                write(elements.next(), text);
                if (elements.hasNext()) text.append(',');
            }
            text.append(']');
        } else if (value instanceof Number ? Double.isFinite(((Number) value).doubleValue())
                                           : value == null || value instanceof Boolean) {
            text.append(value);
        } else {
            text.append('"');
            for (char letter : value.toString().toCharArray()) {
                if (letter < ' ') text.append(String.format("\\u%04x", (int) letter));
                else text.append(letter == '"' || letter == '\\' ? "\\" : "").append(letter);
            }
            text.append('"');
        }
    }
}

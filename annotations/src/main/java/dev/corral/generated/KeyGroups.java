package dev.corral.generated;

import dev.corral.keys.Key;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Writes values that hold others into keys: {@code [list]}, {@code <set>}, {@code <key=value>} and {@code (object)}.
 */
public final class KeyGroups {
    private static final int DEEPEST = 200;
    private static final long MOST_CHARACTERS = 1L << 28;
    private static final long MOST_OBJECTS = 1_000_000;
    private static final ThreadLocal<Descent> DESCENT = new ThreadLocal<>();

    private static final ClassValue<Integer> FIELD_COUNT = new ClassValue<>() {
        @Override
        protected Integer computeValue(Class<?> type) {
            int count = type.getSuperclass() == null ? 0 : get(type.getSuperclass());
            for (Field field : type.getDeclaredFields()) {
                count += Modifier.isStatic(field.getModifiers()) ? 0 : 1;
            }
            return count;
        }
    };

    private KeyGroups() {}

    /**
     * The elements in their order or, for a set, in the order of their texts. Only a collection is sure to give them a
     * second time, so any other iterable is left for the method to read.
     */
    public static <T> String items(Iterable<? extends T> values, Function<T, String> writer) {
        if (!(values instanceof Collection)) {
            return Key.UNREAD + KeyText.INCOMPLETE;
        }
        List<String> texts = new ArrayList<>();
        for (T value : values) {
            texts.add(writer.apply(value));
        }
        return values instanceof Set ? unordered(texts) : "[" + String.join(",", texts) + "]";
    }

    /** The elements of an array, as a list of them is written. */
    public static String array(int length, IntFunction<String> writer) {
        StringBuilder out = new StringBuilder("[");
        for (int i = 0; i < length; i++) {
            out.append(i == 0 ? "" : ",").append(writer.apply(i));
        }
        return out.append(']').toString();
    }

    /** The entries in the order of their texts. */
    public static <K, V> String entries(
            Map<? extends K, ? extends V> map, Function<K, String> keyWriter, Function<V, String> valueWriter) {
        List<String> texts = new ArrayList<>(map.size());
        map.forEach((key, value) -> texts.add(keyWriter.apply(key) + "=" + valueWriter.apply(value)));
        return unordered(texts);
    }

    /** No text, but makes the key incomplete when the value's class has fields that the class the key knows has not. */
    public static String exactly(Class<?> known, @Nullable Object value) {
        boolean covered = value == null
                || value.getClass() == known
                || FIELD_COUNT.get(value.getClass()).intValue()
                        == (known.isInstance(value) ? FIELD_COUNT.get(known) : 0);
        return covered ? "" : KeyText.INCOMPLETE;
    }

    /**
     * Stops a key from missing a field that its type gained after the key was generated, as happens when only the type
     * is recompiled. Transient fields, and those that tools add under names with a dollar sign, do not count.
     */
    public static void requireUnchanged(Class<?> keyType, int fields, Class<?> user) {
        int found = 0;
        for (Class<?> level = keyType; level != null; level = level.getSuperclass()) {
            for (Field field : level.getDeclaredFields()) {
                boolean state = (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0;
                found += state && !field.isSynthetic() && !field.getName().contains("$") ? 1 : 0;
            }
        }
        if (found > fields) {
            throw new IllegalStateException(
                    keyType.getName() + " has gained a field since the keys of " + user.getName()
                            + " were generated. Recompile that class with corral-processor on the processor path.");
        }
    }

    /** The text of an object that the key cannot describe. */
    public static String unknown() {
        return "(?)" + KeyText.INCOMPLETE;
    }

    /** Writes an object of a type that can hold itself. A cycle, or a graph out of all proportion, ends as unknown. */
    public static String recursive(Supplier<String> writer) {
        Descent descent = DESCENT.get();
        if (descent != null) {
            return descent.into(writer);
        }
        descent = new Descent();
        DESCENT.set(descent);
        try {
            String text = descent.into(writer);
            return descent.abandoned ? unknown() : text;
        } finally {
            DESCENT.remove();
        }
    }

    static boolean isGroup(String text) {
        return "([<".indexOf(text.charAt(0)) >= 0;
    }

    private static String unordered(List<String> texts) {
        Collections.sort(texts);
        return "<" + String.join(",", texts) + ">";
    }

    private static final class Descent {
        private int depth;
        private long objects;
        private long characters;
        private boolean abandoned;

        String into(Supplier<String> writer) {
            abandoned |= depth == DEEPEST || ++objects > MOST_OBJECTS || characters > MOST_CHARACTERS;
            if (abandoned) {
                return unknown();
            }
            depth++;
            String text = writer.get();
            depth--;
            characters += text.length();
            return abandoned ? unknown() : text;
        }
    }
}

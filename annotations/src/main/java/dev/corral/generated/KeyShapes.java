package dev.corral.generated;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Compares the shapes of keys, for the processor within a class and for start-up across classes.
 *
 * <p>A shape is a template with each placeholder replaced by its type: <code>shop:{whole number}</code>. The type of a
 * group ends in a bracket. Values hold no colon outside brackets, so shapes are compared between colons.
 */
public final class KeyShapes {
    /** The type of every integer, whatever its width. */
    public static final String WHOLE_NUMBER = "whole number";

    /** The type of strings and characters. */
    public static final String STRING = "String";

    /** The text before the first placeholder, their types, and the text after the last. */
    private record Segment(String start, List<String> types, String end) {
        static Segment of(String text) {
            int open = text.indexOf('{');
            int close = text.lastIndexOf('}');
            return open < 0
                    ? new Segment(text, List.of(), "")
                    : new Segment(
                            text.substring(0, open),
                            List.of(text.substring(open + 1, close).split("}[^{]*\\{", -1)),
                            text.substring(close + 1));
        }

        boolean startsWithAnyText() {
            return types.get(0).equals(STRING);
        }

        boolean startsWithGroup() {
            return types.get(0).endsWith(")") || types.get(0).endsWith(">");
        }

        boolean canGive(String text) {
            if (text.length() <= start.length() + end.length() || !text.startsWith(start) || !text.endsWith(end)) {
                return false;
            }
            String middle = text.substring(start.length(), text.length() - end.length());
            return startsWithAnyText()
                    || (types.get(0).equals(WHOLE_NUMBER) && middle.matches("-?\\d+"))
                    || (types.get(0).equals("boolean") && middle.matches("true|false"));
        }
    }

    private KeyShapes() {}

    /** What {@link MethodDescription#entryShape} returns. */
    public static String ofEntry(String key, List<String> tags) {
        List<String> sorted = new ArrayList<>(tags);
        Collections.sort(sorted);
        return key + "\t" + String.join("\t", sorted);
    }

    /** Why two methods with these entry shapes cannot share a cache, in words that follow "they have". */
    public static Optional<String> conflict(String oneEntry, String otherEntry) {
        String one = oneEntry.substring(0, oneEntry.indexOf('\t'));
        String other = otherEntry.substring(0, otherEntry.indexOf('\t'));
        if (one.equals(other)) {
            return oneEntry.equals(otherEntry) ? Optional.empty() : Optional.of("the same key but different tags");
        }
        return overlap(one, other)
                ? Optional.of("the keys " + one + " and " + other + ", which can give one text")
                : Optional.empty();
    }

    /** Whether keys of these shapes can have the same text. */
    public static boolean overlap(String one, String other) {
        String[] ones = one.split(":", -1);
        String[] others = other.split(":", -1);
        boolean overlap = ones.length == others.length;
        for (int i = 0; overlap && i < ones.length; i++) {
            overlap = overlap(Segment.of(ones[i]), Segment.of(others[i]));
        }
        return overlap;
    }

    private static boolean overlap(Segment one, Segment other) {
        if (one.types().isEmpty()) {
            return other.types().isEmpty() ? one.equals(other) : other.canGive(one.start());
        }
        if (other.types().isEmpty()) {
            return one.canGive(other.start());
        }
        if (!one.startsWithAnyText() && !other.startsWithAnyText()) {
            return one.start().equals(other.start())
                    && one.end().equals(other.end())
                    && one.types().size() == other.types().size()
                    && one.types().get(0).equals(other.types().get(0));
        }
        return !one.startsWithGroup()
                && !other.startsWithGroup()
                && (one.start().startsWith(other.start()) || other.start().startsWith(one.start()))
                && (one.end().endsWith(other.end()) || other.end().endsWith(one.end()));
    }
}

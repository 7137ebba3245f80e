package dev.corral.processor.keys;

import dev.corral.processor.model.KeyPart;
import dev.corral.processor.model.KeyType;
import java.util.ArrayList;
import java.util.List;

/** Tells whether two templates can give one text. Values hold no colon outside brackets, so it compares between colons. */
public final class Overlap {
    private record Segment(String start, List<KeyPart.Value> values, String end) {}

    private Overlap() {}

    public static boolean between(ResolvedKey one, ResolvedKey other) {
        List<Segment> ones = segments(one);
        List<Segment> others = segments(other);
        if (ones.size() != others.size()) {
            return false;
        }
        for (int i = 0; i < ones.size(); i++) {
            if (!overlap(ones.get(i), others.get(i))) {
                return false;
            }
        }
        return true;
    }

    private static boolean overlap(Segment one, Segment other) {
        if (one.values().isEmpty()) {
            return other.values().isEmpty() ? one.start().equals(other.start()) : canGive(other, one.start());
        }
        if (other.values().isEmpty()) {
            return canGive(one, other.start());
        }
        if (!(one.start().startsWith(other.start()) || other.start().startsWith(one.start()))
                || !(one.end().endsWith(other.end()) || other.end().endsWith(one.end()))) {
            return false;
        }
        KeyPart.Value first = one.values().get(0);
        KeyPart.Value second = other.values().get(0);
        if (isAnyText(first) || isAnyText(second)) {
            return !isGroup(first) && !isGroup(second);
        }
        return one.start().equals(other.start()) && one.values().size() == other.values().size() && kind(first).equals(kind(second));
    }

    private static boolean canGive(Segment segment, String text) {
        int length = text.length() - segment.start().length() - segment.end().length();
        if (length <= 0 || !text.startsWith(segment.start()) || !text.endsWith(segment.end())) {
            return false;
        }
        KeyPart.Value value = segment.values().get(0);
        String middle = text.substring(segment.start().length(), segment.start().length() + length);
        return isAnyText(value) || (kind(value).equals(KeyType.WHOLE_NUMBER) && middle.matches("-?\\d+")) || (kind(value).equals("boolean") && middle.matches("true|false"));
    }

    private static String kind(KeyPart.Value value) {
        return value.hashed() ? "hash" : value.projection().type().shape();
    }

    private static boolean isAnyText(KeyPart.Value value) {
        return kind(value).equals(KeyType.STRING);
    }

    private static boolean isGroup(KeyPart.Value value) {
        return !value.hashed() && value.projection().type().form() == KeyType.Form.GROUP;
    }

    private static List<Segment> segments(ResolvedKey key) {
        List<Segment> segments = new ArrayList<>();
        List<KeyPart.Value> values = new ArrayList<>();
        String start = "";
        for (int i = 0; i < key.template().texts().size(); i++) {
            String[] pieces = key.template().texts().get(i).split(":", -1);
            for (int piece = 0; piece < pieces.length; piece++) {
                start = values.isEmpty() ? pieces[piece] : start;
                if (piece < pieces.length - 1 || i == key.values().size()) {
                    segments.add(new Segment(start, values, values.isEmpty() ? "" : pieces[piece]));
                    values = new ArrayList<>();
                }
            }
            if (i < key.values().size()) {
                values.add(key.values().get(i));
            }
        }
        return segments;
    }
}

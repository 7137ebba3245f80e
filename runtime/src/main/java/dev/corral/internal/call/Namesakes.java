package dev.corral.internal.call;

import dev.corral.CorralSetupException;
import dev.corral.generated.KeyShapes;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Compares the declarations of one name across classes, which no single run of the compiler sees together. */
public final class Namesakes {
    /**
     * Something that they must agree on.
     *
     * @param shown whether a message quotes the value, which helps only if the user would recognize it
     */
    public record Term(String name, Object value, boolean shown) {
        public static Term shown(String name, Object value) {
            return new Term(name, value, true);
        }

        public static Term unshown(String name, Object value) {
            return new Term(name, value, false);
        }
    }

    private record Stated(String method, List<Term> terms) {}

    private record Keyed(String method, String shape) {}

    private final String kind;
    private final Map<String, Stated> firstByName = new HashMap<>();
    private final Map<String, List<Keyed>> keysByName = new HashMap<>();

    /** The kind is what messages call a declaration, such as {@code lock}. */
    public Namesakes(String kind) {
        this.kind = kind;
    }

    /** Stops unless the terms equal those of the name's first declaration, which listed them in the same order. */
    public synchronized void requireSame(String name, Method method, Term... terms) {
        Stated own = new Stated(DeclaredMethod.label(method), List.of(terms));
        Stated first = firstByName.computeIfAbsent(name, absent -> own);
        for (int i = 0; i < terms.length; i++) {
            Term here = terms[i];
            Term there = first.terms().get(i);
            if (!here.equals(there)) {
                String difference = here.shown()
                        ? "has %s = %s on %s but %s on %s"
                                .formatted(here.name(), there.value(), first.method(), here.value(), own.method())
                        : "has another %s on %s than on %s".formatted(here.name(), own.method(), first.method());
                throw disagreement(name, difference);
            }
        }
    }

    /** Stops if a key of this shape could be taken for another key of the name. */
    public synchronized void requireNoKeyConflict(String name, Method method, String shape) {
        Keyed own = new Keyed(DeclaredMethod.label(method), shape);
        List<Keyed> earlier = keysByName.computeIfAbsent(name, absent -> new ArrayList<>());
        for (Keyed other : earlier) {
            KeyShapes.conflict(other.shape(), shape).ifPresent(conflict -> {
                throw disagreement(
                        name, "is on " + other.method() + " and " + own.method() + ", but they have " + conflict);
            });
        }
        earlier.add(own);
    }

    private CorralSetupException disagreement(String name, String difference) {
        return new CorralSetupException(
                "The " + kind + " '" + name + "' " + difference + ".", "Make them agree, or use two names.");
    }
}

package dev.corral.internal.limit;

import dev.corral.CorralSetupException;
import dev.corral.annotations.RateLimited;
import dev.corral.generated.Durations;
import dev.corral.generated.KeyShapes;
import dev.corral.internal.call.DeclaredMethod;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Checks that the annotations which share a name, and so its permits, count them alike and cannot mix up their keys. */
final class Declarations {
    private record Declaration(RateLimited annotation, String method, String keyShape) {}

    private record Attribute(String name, Function<RateLimited, Object> value) {}

    private static final String FIX =
            "Methods that share a name share permits: make them agree, or give each its own name.";
    private static final List<Attribute> SHARED = List.of(
            new Attribute("limit", RateLimited::limit),
            new Attribute("per", limit -> Durations.parse(limit.per())),
            new Attribute("algorithm", RateLimited::algorithm),
            new Attribute("burst", limit -> limit.burst() == -1 ? limit.limit() : limit.burst()),
            new Attribute("whenDown", RateLimited::whenDown),
            new Attribute("global", RateLimited::global));

    private final Map<String, List<Declaration>> byName = new HashMap<>();

    /** Takes the method's annotation at this index. */
    void add(RateLimited annotation, DeclaredMethod method, int index) {
        Declaration added =
                new Declaration(annotation, method.label(), method.description().limitShape(index));
        List<Declaration> sharing = byName.computeIfAbsent(annotation.name(), name -> new ArrayList<>());
        sharing.forEach(earlier -> compare(earlier, added));
        sharing.add(added);
    }

    private static void compare(Declaration one, Declaration other) {
        String limit = "The rate limit '" + one.annotation().name() + "'";
        for (Attribute attribute : SHARED) {
            Object there = attribute.value().apply(one.annotation());
            Object here = attribute.value().apply(other.annotation());
            if (!there.equals(here)) {
                throw new CorralSetupException(
                        limit + " has " + attribute.name() + " = " + there + " on " + one.method() + " but " + here
                                + " on " + other.method() + ".",
                        FIX);
            }
        }
        KeyShapes.conflict(one.keyShape(), other.keyShape()).ifPresent(conflict -> {
            throw new CorralSetupException(
                    limit + " is on " + one.method() + " and " + other.method() + ", but they have " + conflict + ".",
                    FIX);
        });
    }
}

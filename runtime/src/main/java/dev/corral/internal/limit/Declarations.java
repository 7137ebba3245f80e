package dev.corral.internal.limit;

import dev.corral.CorralSetupException;
import dev.corral.annotations.RateLimited;
import dev.corral.generated.Durations;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Checks that the annotations which share a name, and so its permits, count them in the same way. */
final class Declarations {
    private record Declaration(RateLimited annotation, String method) {}

    private record Attribute(String name, Function<RateLimited, Object> value) {}

    private static final List<Attribute> SHARED = List.of(
            new Attribute("limit", RateLimited::limit),
            new Attribute("per", limit -> Durations.parse(limit.per())),
            new Attribute("algorithm", RateLimited::algorithm),
            new Attribute("burst", limit -> limit.burst() == -1 ? limit.limit() : limit.burst()),
            new Attribute("whenDown", RateLimited::whenDown),
            new Attribute("global", RateLimited::global));

    private final Map<String, Declaration> firstByName = new HashMap<>();

    void add(RateLimited annotation, String method) {
        Declaration first = firstByName.computeIfAbsent(annotation.name(), name -> new Declaration(annotation, method));
        for (Attribute attribute : SHARED) {
            Object there = attribute.value().apply(first.annotation());
            Object here = attribute.value().apply(annotation);
            if (!there.equals(here)) {
                throw new CorralSetupException(
                        "The rate limit '" + annotation.name() + "' has " + attribute.name() + " = " + there + " on "
                                + first.method() + " but " + here + " on " + method + ".",
                        "Methods that share a name share permits: make them agree, or give each its own name.");
            }
        }
    }
}

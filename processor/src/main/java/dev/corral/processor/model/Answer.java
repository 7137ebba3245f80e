package dev.corral.processor.model;

import java.util.List;

/**
 * The code that answers one question of {@code MethodDescription}.
 *
 * @param facts the strings, numbers and booleans that {@code MethodRow} takes with the question, after the case's number
 */
public record Answer(Question question, Reply reply, List<Object> facts) {
    public enum Question {
        ENTRY,
        CONDITION,
        UNLESS,
        EVICTED_ENTRY,
        EVICTED_TAGS,
        WRITTEN_ENTRY,
        LOCK,
        LIMIT,
        COST,
        QUEUE_KEY,
        FALLBACK
    }

    public sealed interface Reply {}

    /** A fixed cost. */
    public record Permits(long count) implements Reply {}

    public record Build(Builder builder) implements Reply {}

    /** Calls a method of the annotated class. */
    public record Invoke(String method, boolean isStatic, boolean returnsVoid, List<Input> arguments)
            implements Reply {}
}

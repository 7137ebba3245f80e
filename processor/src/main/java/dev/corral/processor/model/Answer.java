package dev.corral.processor.model;

import java.util.List;

/**
 * One case of one method of {@code MethodDescription}.
 *
 * @param selector the annotation's index or the name that the question comes with; empty when it has none
 */
public record Answer(Question question, String selector, Reply reply) {
    public enum Question {
        CALLS_METHODS,
        PARAMETER,
        ENTRY,
        ENTRY_SHAPE,
        CONDITION,
        UNLESS,
        EVICT_READS_RESULT,
        EVICTED_ENTRY,
        EVICTED_TAGS,
        WRITE_READS_RESULT,
        WRITTEN_ENTRY,
        LOCK,
        LOCK_SHAPE,
        LIMIT,
        LIMIT_SHAPE,
        COST,
        QUEUE_KEY,
        FALLBACK;

        /** Whether it is also asked about annotations that gave no answer. */
        public boolean hasDefault() {
            return this == COST || this == EVICT_READS_RESULT || this == WRITE_READS_RESULT;
        }
    }

    public sealed interface Reply {}

    /** A string, number or boolean. */
    public record Constant(Object value) implements Reply {}

    public record Build(Builder builder) implements Reply {}

    /** Calls a method of the annotated class. */
    public record Invoke(String method, boolean isStatic, boolean returnsVoid, List<Input> arguments)
            implements Reply {}
}

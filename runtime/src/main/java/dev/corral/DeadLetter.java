package dev.corral;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@code @WriteBehind} call that was given up on. It is kept until it is replayed or discarded.
 *
 * @param method the class, name and parameter types of the method, and a fingerprint of those types
 * @param key the ordering key
 * @param arguments each as the JSON that is stored; empty when this version cannot read the format
 * @param error why the last try failed
 */
public record DeadLetter(
        String queue,
        String id,
        String method,
        @Nullable String tenant,
        String key,
        List<String> arguments,
        Instant queuedAt,
        int tries,
        String error) {
    /** Leaves out the arguments and the error, which may hold data that does not belong in a log. */
    @Override
    public String toString() {
        return "DeadLetter[" + id + " in " + queue + ": " + method + ", queued at " + queuedAt + "]";
    }
}

package dev.corral.internal.tx;

import java.util.Map;
import java.util.Set;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * What a load on this thread may see of the database.
 *
 * @param tx the transaction that it is part of
 * @param sinceNanos the {@link System#nanoTime} of the oldest state that it may read; null when it will look afresh
 * @param unsafe whether it may read state of unknown age, or changes that no transaction will vouch for
 * @param connected whether the thread holds a database connection
 * @param unwatched the entities that its session already holds read-only, by identity. They may have been changed, and
 *     the session would not know.
 */
public record Exposure(
        @Nullable Tx tx, @Nullable Long sinceNanos, boolean unsafe, boolean connected, Set<Object> unwatched) {
    /** Whether the value is one of the unwatched entities, or a list, page or map with one. */
    public boolean doubts(@Nullable Object value) {
        if (unwatched.isEmpty() || value == null) {
            return false;
        }
        Object elements = value instanceof Map<?, ?> map ? map.values() : value;
        return elements instanceof Iterable<?> many
                ? StreamSupport.stream(many.spliterator(), false).anyMatch(unwatched::contains)
                : unwatched.contains(value);
    }
    /** The oldest state that a write which begins now may build on; null when that is unknown. */
    public @Nullable Long writeSinceNanos() {
        if (unsafe) {
            return null;
        }
        return sinceNanos == null ? Long.valueOf(System.nanoTime()) : sinceNanos;
    }
}

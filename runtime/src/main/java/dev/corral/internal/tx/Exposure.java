package dev.corral.internal.tx;

import dev.corral.internal.support.QuietLog;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.support.TransactionSynchronizationManager;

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
    static Exposure of(TxStack stack, QuietLog unknownAge) {
        Follower follower = stack.active();
        OpenSessions sessions = OpenSessions.onThisThread();
        Long since = follower == null ? null : follower.beganNanos;
        if (sessions.any() && (follower == null || follower.sessionIsOlder)) {
            since = RequestStart.nanos();
        }
        boolean ageUnknown = since == null && (follower != null || sessions.any());
        if (ageUnknown && !stack.justEnded()) {
            unknownAge.warn(
                    "Nothing is cached inside a transaction or JPA session whose beginning Corral did not see. Make the"
                            + " transaction manager a bean, or pass it to transactions(...) on the builder.");
        }
        return new Exposure(
                follower == null ? null : follower.tx,
                since,
                ageUnknown || sessions.dirty() || readsUncommitted(),
                !stack.isEmpty() || sessions.connected(),
                sessions.unwatched());
    }

    static boolean readsUncommitted() {
        return Objects.equals(
                TransactionSynchronizationManager.getCurrentTransactionIsolationLevel(),
                TransactionDefinition.ISOLATION_READ_UNCOMMITTED);
    }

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

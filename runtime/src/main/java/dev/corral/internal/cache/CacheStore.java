package dev.corral.internal.cache;

import dev.corral.internal.support.Signals;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Where entries are kept. Each method is one atomic step, and none blocks.
 *
 * <p>A loader's lease lives inside its entry, so an evict revokes it and the late result is not stored. An evict also
 * leaves its time for a while, to stop loads whose view of the database is older than their lease.
 */
public interface CacheStore {
    /** How long a lease outlasts its last renewal: how long a dead loader delays the others. */
    Duration LEASE = Duration.ofSeconds(4);

    /**
     * How long an evict is remembered, besides the settle time. A view of the database older than this stores nothing.
     */
    Duration MARKER_LIFE = Duration.ofSeconds(60);

    /** A random id for a lease, token or epoch. Its 48 bits are exact in Lua, and it is never zero. */
    static long newId() {
        return ThreadLocalRandom.current().nextLong(1, 1L << 48);
    }

    /** The slot's value, fresh or stale, unless it was evicted. */
    CompletableFuture<@Nullable Entry> read(Slot slot);

    /** Finds a fresh value, or else decides whether this caller loads or waits. */
    CompletableFuture<Claim> claim(Slot slot, Claim.Request request);

    /** Whether a claim takes one round trip, as a read does. */
    default boolean claimsInOneTrip() {
        return true;
    }

    /** Extends a lease; false when it is gone. */
    CompletableFuture<Boolean> renew(Slot slot, long lease);

    /** Stores the value and ends the lease. Null when the lease is gone and nothing was stored. */
    CompletableFuture<@Nullable Entry> store(Slot slot, long lease, Payload value);

    /** Leaves a load without a value, and holds refreshes back for a while. */
    CompletableFuture<?> abandon(Slot slot, long lease, Duration pause);

    /** Announces a write-through under this token. */
    CompletableFuture<?> reserve(Slot slot, long token);

    /**
     * Evicts, then stores the value unless anything touched the entry since that {@link System#nanoTime}.
     *
     * @param token what was reserved, or zero when the key was not known in time
     */
    CompletableFuture<?> replace(Slot slot, long token, long sinceNanos, Payload value);

    /** Stores the value if the slot has none, and was not evicted since that {@link System#nanoTime}. */
    CompletableFuture<?> fill(Slot slot, long sinceNanos, Payload value);

    /** Removes an entry's values of every shape, and revokes its leases and token. */
    CompletableFuture<?> evict(String key);

    /** Evicts everything under an epoch. */
    CompletableFuture<?> advance(String epoch);

    /** Makes one round trip of the steps that the work starts. */
    <T> T together(Supplier<T> work);

    /** Wakes an entry's watchers when its lease ends. */
    Signals signals();

    /** Tells the listener of the entry or epoch keys that other JVMs evict, as far as it hears of them. */
    void onEvicted(Consumer<String> listener);
}

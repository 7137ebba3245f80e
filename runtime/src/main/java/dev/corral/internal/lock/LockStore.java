package dev.corral.internal.lock;

import dev.corral.internal.support.Signals;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Where locks live. An owner is a number that this runtime uses for one call only, and one owner per key talks to the
 * store at a time, so a place in line belongs to the runtime as a whole.
 */
public interface LockStore {
    /**
     * Takes the lock. When refused, an owner that {@code waits} gets a place in line, which it keeps by asking again.
     */
    CompletableFuture<Attempt> acquire(String key, long owner, long leaseMillis, boolean waits);

    /** Starts the lease afresh. False when the owner no longer holds the lock. */
    CompletableFuture<Boolean> renew(String key, long owner, long leaseMillis);

    /**
     * Ends the owner's hold, or its wait.
     *
     * @param restMillis how long nobody may take the lock
     * @param heir gets the lock, unless it rests or another JVM has waited longer
     */
    CompletableFuture<Release> release(String key, long owner, long restMillis, @Nullable Heir heir);

    /** Wakes when this runtime's turn has come. */
    Signals.Watch watch(String key);

    /**
     * The answer to an acquire.
     *
     * @param token the fencing token; zero when refused
     * @param expiresInMillis when refused, how soon the lock may come free with no wake-up; zero if it will not
     */
    record Attempt(long token, long expiresInMillis) {}

    /** The next waiter of this runtime, and how long it counts as having waited. */
    record Heir(long owner, long leaseMillis, long waitedMicros) {}

    /**
     * The answer to a release.
     *
     * @param held whether the owner held the lock
     * @param heirToken the heir's fencing token; zero when it did not get the lock
     */
    record Release(boolean held, long heirToken) {}
}

package dev.corral.internal.lock;

import dev.corral.RedisUnavailableException;
import dev.corral.internal.call.Services;
import dev.corral.internal.support.QuietLog;
import dev.corral.internal.support.Retries;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Ends a leader's claim in the store and passes its lead on. A release that fails is retried while the lock may last.
 */
final class Releases {
    private static final int MOST_RETRIES = 10_000;
    /** Every call during an outage adds a doubtful claim; they must not crowd out the locks known to be held. */
    private static final int MOST_DOUBTFUL_RETRIES = 500;

    private final LockStore store;
    private final LocalQueues queues;
    private final Retries held;
    private final Retries doubtful;
    private final QuietLog failures = new QuietLog(Locks.class);

    Releases(Services services, LockStore store, LocalQueues queues) {
        this.held = new Retries(services.background(), MOST_RETRIES);
        this.doubtful = new Retries(services.background(), MOST_DOUBTFUL_RETRIES);
        this.store = store;
        this.queues = queues;
    }

    /** Completes with true when the store says that the claim did not hold the lock. It never fails. */
    CompletableFuture<Boolean> release(Claim claim) {
        Claim heir = queues.pickHeir(claim);
        long sentNanos = System.nanoTime();
        return send(claim, heir == null ? null : heir.asHeir()).handle((release, failure) -> {
            if (failure != null) {
                failed(claim, sentNanos, failure);
            }
            if (heir == null) {
                queues.leave(claim);
            } else {
                // After a failure the heir may hold the lock unawares; its own acquire then finds that out.
                heir.turn.complete(failure == null ? new Claim.Turn(release.heirToken(), sentNanos) : Claim.Turn.ASK);
            }
            return failure == null && !release.held();
        });
    }

    private CompletableFuture<LockStore.Release> send(Claim claim, LockStore.@Nullable Heir heir) {
        Hold hold = claim.hold;
        return store.release(claim.key, claim.owner, hold == null ? 0 : hold.restMillis(), heir);
    }

    private void failed(Claim claim, long sentNanos, Throwable failure) {
        long expiryNanos = sentNanos + TimeUnit.MILLISECONDS.toNanos(claim.terms.leaseMillis(0));
        if (claim.hold != null) {
            failures.warn(
                    "The lock '{}' could not be released, and stays held until a retry succeeds or its lease ends: {}",
                    claim.terms.name(),
                    String.valueOf(failure.getMessage()));
            held.until(expiryNanos, () -> send(claim, null));
        } else if (failure.getCause() instanceof RedisUnavailableException
                || failure instanceof RedisUnavailableException) {
            // Any other error would only come again, as it did for the acquire.
            doubtful.until(expiryNanos, () -> send(claim, null));
        }
    }
}

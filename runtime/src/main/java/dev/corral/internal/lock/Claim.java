package dev.corral.internal.lock;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One call's bid for a lock, from joining the local queue to leaving it. */
final class Claim {
    /**
     * How a claim comes to lead its queue.
     *
     * @param token the fencing token that was handed over; zero when the claim must ask the store itself
     * @param sentNanos when the release that handed it over was sent
     */
    record Turn(long token, long sentNanos) {
        static final Turn ASK = new Turn(0, 0);
    }

    /** Passing a lock to another JVM takes three messages in place of one, so an heir gets this much precedence. */
    private static final long HEAD_START_MICROS = 5_000;

    final String key;
    final long owner;
    final LockTerms terms;
    final long arrivedNanos = System.nanoTime();
    final CompletableFuture<Turn> turn = new CompletableFuture<>();
    /** Set once the lock is granted. */
    volatile @Nullable Hold hold;

    Claim(String key, long owner, LockTerms terms) {
        this.key = key;
        this.owner = owner;
        this.terms = terms;
    }

    long patienceNanos() {
        return terms.maxWait().toNanos() - (System.nanoTime() - arrivedNanos);
    }

    LockStore.Heir asHeir() {
        long waitedMicros = TimeUnit.NANOSECONDS.toMicros(System.nanoTime() - arrivedNanos);
        return new LockStore.Heir(owner, terms.leaseMillis(0), waitedMicros + HEAD_START_MICROS);
    }
}

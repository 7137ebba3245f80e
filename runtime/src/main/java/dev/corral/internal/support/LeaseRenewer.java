package dev.corral.internal.support;

import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * Keeps the leases of loaders and lock holders alive. Most leases end long before their first renewal, so one timer
 * looks over a set instead of each lease scheduling and cancelling its own.
 */
public final class LeaseRenewer {
    private final Set<Lease> leases = ConcurrentHashMap.newKeySet();

    public LeaseRenewer(Background background) {
        background.every(Duration.ofMillis(50), () -> leases.forEach(Lease::renewIfDue));
    }

    /**
     * Renews a lease each time a third of it has passed, and retries a renewal that fails.
     *
     * @param sinceNanos a {@link System#nanoTime} no later than the grant
     * @param renewal answers whether the lease was still there
     */
    public Lease keep(Duration length, long sinceNanos, Supplier<CompletableFuture<Boolean>> renewal) {
        Lease lease = new Lease(length.toNanos(), sinceNanos, renewal);
        leases.add(lease);
        return lease;
    }

    /** One lease being kept. */
    public final class Lease {
        private final long lengthNanos;
        private final Supplier<CompletableFuture<Boolean>> renewal;
        private volatile long confirmedNanos;
        private volatile boolean renewing;
        private volatile boolean lost;

        private Lease(long lengthNanos, long sinceNanos, Supplier<CompletableFuture<Boolean>> renewal) {
            this.lengthNanos = lengthNanos;
            this.confirmedNanos = sinceNanos;
            this.renewal = renewal;
        }

        /** Whether the store said that it is gone, or it was not confirmed in time. Once true, it stays true. */
        public boolean lost() {
            if (System.nanoTime() - confirmedNanos >= lengthNanos) {
                lost = true;
            }
            return lost;
        }

        /** Stops renewing. */
        public void stop() {
            leases.remove(this);
        }

        @SuppressWarnings("FutureReturnValueIgnored") // A failed renewal is retried on a later round.
        private void renewIfDue() {
            long sent = System.nanoTime();
            if (lost()) {
                stop();
            } else if (!renewing && sent - confirmedNanos >= lengthNanos / 3) {
                renewing = true;
                renewal.get().whenComplete((held, failure) -> {
                    if (failure == null && held) {
                        confirmedNanos = sent;
                    } else if (failure == null) {
                        lost = true;
                    }
                    renewing = false;
                });
            }
        }
    }
}

package dev.corral.internal.queue;

import dev.corral.CorralException;
import dev.corral.internal.support.LeaseRenewer.Lease;
import dev.corral.internal.tx.Transactions;

/**
 * Rolls back the transactions of a worker that has lost its call. Another worker may since have run that call and later
 * ones of its key, and a late commit would undo them.
 */
final class CommitGuard {
    @SuppressWarnings("ThreadLocalUsage") // One for each runtime.
    private final ThreadLocal<Lease> held = new ThreadLocal<>();

    CommitGuard(Transactions transactions) {
        transactions.onBegin(tx -> {
            Lease lease = held.get();
            if (lease != null) {
                tx.guardCommits(new StillHeld(lease));
            }
        });
    }

    /** Guards the transactions that begin on this thread, until the result is run. */
    Runnable guard(Lease lease) {
        held.set(lease);
        return held::remove;
    }

    private record StillHeld(Lease lease) implements Runnable {
        @Override
        public void run() {
            if (lease.lost()) {
                throw new CorralException(
                        "The worker lost its lease on this queued call, so the transaction rolls back.");
            }
        }
    }
}

package dev.corral.internal.tx;

import org.jspecify.annotations.Nullable;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** The transactions that one thread is in, and counts of how its earlier ones ended. */
final class TxStack {
    long commits;
    long doubts;
    /** Whether a JPA session was already open when the latest transaction began. */
    boolean beganInSession;

    private @Nullable Follower innermost;

    /** Follows the transaction that Spring has on this thread. Null stands for a beginning that nobody saw. */
    Follower push(@Nullable Long beganNanos) {
        Follower follower = new Follower(this, innermost, beganNanos);
        TransactionSynchronizationManager.registerSynchronization(follower);
        innermost = follower;
        return follower;
    }

    void pop(Follower follower) {
        innermost = follower.outer;
    }

    /** A suspended or just-ended transaction counts, as it still has its connection. */
    boolean isEmpty() {
        return innermost == null;
    }

    /** The innermost transaction that this thread's work may be part of. */
    @Nullable
    Follower live() {
        Follower follower = innermost;
        while (follower != null && !follower.live()) {
            follower = follower.outer;
        }
        return follower;
    }

    /** As {@link #live}, but it first follows a transaction that only Spring knows of. */
    @Nullable
    Follower active() {
        Follower follower = live();
        if (follower == null
                && TransactionSynchronizationManager.isActualTransactionActive()
                && TransactionSynchronizationManager.isSynchronizationActive()
                && !justEnded()) {
            return push(null);
        }
        return follower;
    }

    /** Spring still calls a transaction active while it runs the callbacks that follow its commit. */
    boolean justEnded() {
        return innermost != null && innermost.justEnded();
    }
}

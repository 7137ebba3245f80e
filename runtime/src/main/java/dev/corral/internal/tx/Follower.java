package dev.corral.internal.tx;

import dev.corral.internal.tx.Tx.Outcome;
import dev.corral.internal.tx.Tx.Phase;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.core.Ordered;
import org.springframework.transaction.support.ResourceHolderSupport;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Turns Spring's callbacks for one transaction into the life of its {@link Tx}. */
final class Follower implements TransactionSynchronization {
    final Tx tx = new Tx(TransactionSynchronizationManager.isCurrentTransactionReadOnly());
    final @Nullable Follower outer;
    final @Nullable Long beganNanos;
    final boolean sessionIsOlder;
    private final TxStack stack;
    // Only what its manager bound. What it borrows later, such as a MyBatis session, is unbound by any suspension.
    private final List<Object> resources = new ArrayList<>(2);
    private boolean suspended;
    private boolean committing;
    private boolean ended;

    Follower(TxStack stack, @Nullable Follower outer, @Nullable Long beganNanos) {
        this.stack = stack;
        this.outer = outer;
        this.beganNanos = beganNanos;
        this.sessionIsOlder = stack.beganInSession;
        for (Object resource :
                TransactionSynchronizationManager.getResourceMap().values()) {
            if (resource instanceof ResourceHolderSupport holder && holder.isSynchronizedWithTransaction()) {
                resources.add(holder);
            }
        }
    }

    /** Another manager's transaction suspends this one's callbacks, but leaves its connection in use. */
    boolean live() {
        return !ended && (!suspended || keepsItsResources());
    }

    boolean justEnded() {
        return ended && !suspended;
    }

    /** This transaction is about to commit or, while it is suspended, another manager's inside it. */
    void aboutToCommit() {
        tx.checkGuards();
        committing = !suspended;
    }

    @Override
    public int getOrder() {
        // First, so that the application's own after-commit work finds the evicts done.
        return Ordered.HIGHEST_PRECEDENCE;
    }

    @Override
    public void suspend() {
        suspended = true;
        tx.suspend();
    }

    @Override
    public void resume() {
        suspended = false;
    }

    @Override
    public void savepointRollback(Object savepoint) {
        tx.split(true);
    }

    @Override
    public void beforeCommit(boolean readOnly) {
        if (beganNanos == null) {
            // Its manager does not tell the listener of the commit.
            aboutToCommit();
        }
    }

    @Override
    public void afterCommit() {
        ended = true;
        tx.end(Phase.CACHE, Outcome.COMMITTED);
    }

    @Override
    public void afterCompletion(int status) {
        Outcome outcome = switch (status) {
            case STATUS_COMMITTED -> Outcome.COMMITTED;
            // Spring follows most failed commits with a rollback, which cannot undo one that only lost its reply.
            case STATUS_ROLLED_BACK -> committing ? Outcome.UNKNOWN : Outcome.ROLLED_BACK;
            default -> Outcome.UNKNOWN;
        };
        ended = true;
        if (!tx.readOnly()) {
            stack.commits += outcome == Outcome.ROLLED_BACK ? 0 : 1;
            stack.doubts += outcome == Outcome.COMMITTED ? 0 : 1;
        }
        try {
            tx.end(Phase.CACHE, outcome);
        } finally {
            stack.pop(this);
            tx.end(Phase.LOCKS, outcome);
        }
    }

    private boolean keepsItsResources() {
        return !resources.isEmpty()
                && TransactionSynchronizationManager.getResourceMap().values().containsAll(resources);
    }
}

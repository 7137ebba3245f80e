package dev.corral.internal.tx;

import dev.corral.internal.support.QuietLog;
import dev.corral.internal.tx.Tx.Outcome;
import dev.corral.internal.tx.Tx.Phase;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.core.Ordered;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.TransactionExecution;
import org.springframework.transaction.TransactionExecutionListener;
import org.springframework.transaction.support.ResourceHolderSupport;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/**
 * Follows Spring's transactions. As a listener on each transaction manager it learns when they begin, which tells how
 * old a load's snapshot may be. A transaction that it did not see begin is of unknown age.
 */
@SuppressWarnings("ThreadLocalUsage") // Each runtime follows its own managers.
public final class Transactions implements TransactionExecutionListener {
    private final ThreadLocal<Follower> innermost = new ThreadLocal<>();
    private final ThreadLocal<Long> requestNanos = new ThreadLocal<>();
    private final ThreadLocal<Tally> tally = ThreadLocal.withInitial(Tally::new);
    private final ThreadLocal<Boolean> beganInSession = ThreadLocal.withInitial(() -> false);
    private final QuietLog log = new QuietLog(Transactions.class);
    private final List<Consumer<Tx>> beginHooks = new CopyOnWriteArrayList<>();

    /** The transaction that this thread's work is part of. */
    public @Nullable Tx current() {
        Follower follower = active();
        return follower == null ? null : follower.tx;
    }

    /** As {@link #current}, but cheaper, and blind to a transaction that Corral has not met yet. */
    public @Nullable Tx known() {
        Follower follower = live();
        return follower == null ? null : follower.tx;
    }

    /** Calls the hook on the thread of each transaction that begins. */
    public void onBegin(Consumer<Tx> hook) {
        beginHooks.add(hook);
    }

    /** Grows whenever a read-write transaction on this thread may have committed. */
    public long commits() {
        return tally.get().commits;
    }

    /** Grows whenever this thread may have seen changes that are not committed: they were undone, or were another's. */
    public long doubts() {
        return tally.get().doubts;
    }

    /** Marks the start of a web request, which no open-in-view session is older than. Run the result at its end. */
    public Runnable requestBegins() {
        if (requestNanos.get() != null) {
            return () -> {};
        }
        requestNanos.set(System.nanoTime());
        return requestNanos::remove;
    }

    public Exposure exposure() {
        Follower follower = active();
        OpenSessions sessions = OpenSessions.onThisThread();
        Long since = follower == null ? null : follower.beganNanos;
        if (sessions.any() && (follower == null || follower.sessionIsOlder)) {
            since = requestNanos.get();
        }
        boolean ageUnknown = since == null && (follower != null || sessions.any());
        if (ageUnknown && !justEnded()) {
            log.warn(
                    "Nothing is cached inside a transaction or JPA session whose beginning Corral did not see. Make the"
                            + " transaction manager a bean, or pass it to transactions(...) on the builder.");
        }
        // A suspended or just-ended transaction still has its connection.
        boolean connected = innermost.get() != null || sessions.connected();
        boolean unsafe = ageUnknown || sessions.dirty() || readsUncommitted();
        return new Exposure(follower == null ? null : follower.tx, since, unsafe, connected, sessions.unwatched());
    }

    private static boolean readsUncommitted() {
        return Objects.equals(
                TransactionSynchronizationManager.getCurrentTransactionIsolationLevel(),
                TransactionDefinition.ISOLATION_READ_UNCOMMITTED);
    }

    @Override
    public void beforeBegin(TransactionExecution transaction) {
        beganInSession.set(OpenSessions.anyOnThisThread());
        Follower outer = live();
        if (outer != null && !transaction.isNested()) {
            // Still live although a new one begins, so it belongs to another manager.
            outer.tx.split(!transaction.isReadOnly());
        }
    }

    @Override
    public void afterBegin(TransactionExecution transaction, @Nullable Throwable failure) {
        if (readsUncommitted()) {
            tally.get().doubts++;
        }
        if (failure == null && live() == null && TransactionSynchronizationManager.isSynchronizationActive()) {
            Tx tx = follow(System.nanoTime()).tx;
            beginHooks.forEach(hook -> hook.accept(tx));
        }
    }

    @Override
    public void afterRollback(TransactionExecution transaction, @Nullable Throwable failure) {
        if (!transaction.isReadOnly()) {
            tally.get().doubts++;
        }
    }

    /** Spring's last hook that can still roll back. Any synchronization may have callbacks after it. */
    @Override
    public void beforeCommit(TransactionExecution transaction) {
        Follower follower = live();
        if (follower != null && !transaction.isNested()) {
            follower.tx.checkGuards();
            follower.committing = !follower.suspended;
        }
    }

    private @Nullable Follower active() {
        Follower follower = live();
        if (follower == null
                && TransactionSynchronizationManager.isActualTransactionActive()
                && TransactionSynchronizationManager.isSynchronizationActive()
                && !justEnded()) {
            return follow(null);
        }
        return follower;
    }

    /** Spring still calls a transaction active while it runs the callbacks that follow its commit. */
    private boolean justEnded() {
        Follower follower = innermost.get();
        return follower != null && follower.ended && !follower.suspended;
    }

    private @Nullable Follower live() {
        Follower follower = innermost.get();
        while (follower != null && !follower.live()) {
            follower = follower.outer;
        }
        return follower;
    }

    private Follower follow(@Nullable Long beganNanos) {
        Follower follower = new Follower(beganNanos, innermost.get());
        TransactionSynchronizationManager.registerSynchronization(follower);
        innermost.set(follower);
        return follower;
    }

    private static final class Tally {
        long commits;
        long doubts;
    }

    private final class Follower implements TransactionSynchronization {
        final Tx tx = new Tx(TransactionSynchronizationManager.isCurrentTransactionReadOnly());
        final @Nullable Long beganNanos;
        final @Nullable Follower outer;
        final boolean sessionIsOlder = beganInSession.get();
        List<Object> resources = List.of();
        boolean suspended;
        boolean committing;
        boolean ended;

        Follower(@Nullable Long beganNanos, @Nullable Follower outer) {
            this.beganNanos = beganNanos;
            this.outer = outer;
        }

        /** Another manager's transaction suspends this one's callbacks, but leaves its connection in use. */
        boolean live() {
            return !ended
                    && (!suspended
                            || (!resources.isEmpty()
                                    && TransactionSynchronizationManager.getResourceMap()
                                            .values()
                                            .containsAll(resources)));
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
            resources = TransactionSynchronizationManager.getResourceMap().values().stream()
                    .filter(resource ->
                            resource instanceof ResourceHolderSupport holder && holder.isSynchronizedWithTransaction())
                    .toList();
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
            tx.checkCommit();
            if (beganNanos == null) {
                // Its manager does not tell this listener of the commit.
                tx.checkGuards();
                committing = true;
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
                tally.get().commits += outcome == Outcome.ROLLED_BACK ? 0 : 1;
                tally.get().doubts += outcome == Outcome.COMMITTED ? 0 : 1;
            }
            try {
                tx.end(Phase.CACHE, outcome);
            } finally {
                innermost.set(outer);
                tx.end(Phase.LOCKS, outcome);
            }
        }
    }
}

package dev.corral.internal.tx;

import dev.corral.internal.support.QuietLog;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.core.Ordered;
import org.springframework.transaction.ConfigurableTransactionManager;
import org.springframework.transaction.TransactionExecution;
import org.springframework.transaction.TransactionExecutionListener;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/**
 * Follows Spring's transactions. As a listener on each transaction manager it learns when they begin, which tells how
 * old a load's snapshot may be. A transaction that it did not see begin is of unknown age.
 *
 * <p>Another manager's transaction that begins inside one counts as part of it, since its work may use either database.
 */
public final class Transactions implements TransactionExecutionListener {
    @SuppressWarnings("ThreadLocalUsage") // Each runtime follows its own managers.
    private final ThreadLocal<TxStack> stacks = new ThreadLocal<>();

    private final QuietLog unknownAge = new QuietLog(Transactions.class);
    private final List<Consumer<Tx>> beginHooks = new CopyOnWriteArrayList<>();

    /** Listens to the manager, once, until the result is run. */
    public Runnable follow(ConfigurableTransactionManager manager) {
        List<TransactionExecutionListener> listeners = othersOn(manager);
        listeners.add(this);
        manager.setTransactionExecutionListeners(listeners);
        return () -> manager.setTransactionExecutionListeners(othersOn(manager));
    }

    /** The transaction that this thread's work is part of. */
    public @Nullable Tx current() {
        Follower follower = stack().active();
        return follower == null ? null : follower.tx;
    }

    /** As {@link #current}, but cheaper, and blind to a transaction that Corral has not met yet. */
    public @Nullable Tx known() {
        TxStack stack = stacks.get();
        Follower follower = stack == null ? null : stack.live();
        return follower == null ? null : follower.tx;
    }

    /**
     * Calls the hook on the thread of each transaction that begins. For another manager's read-write transaction inside
     * one, it gets the outer one again.
     */
    public void onBegin(Consumer<Tx> hook) {
        beginHooks.add(hook);
    }

    /** Grows whenever a read-write transaction on this thread may have committed. */
    public long commits() {
        return stack().commits;
    }

    /** Grows whenever this thread may have seen changes that are not committed: they were undone, or were another's. */
    public long doubts() {
        return stack().doubts;
    }

    public Exposure exposure() {
        return Exposure.of(stack(), unknownAge);
    }

    @Override
    public void beforeBegin(TransactionExecution transaction) {
        TxStack stack = stack();
        stack.beganInSession = OpenSessions.anyOnThisThread();
        Follower outer = stack.live();
        if (outer != null && !transaction.isNested()) {
            // Still live although a new one begins, so it belongs to another manager.
            outer.tx.split(!transaction.isReadOnly());
        }
    }

    @Override
    public void afterBegin(TransactionExecution transaction, @Nullable Throwable failure) {
        TxStack stack = stack();
        if (Exposure.readsUncommitted()) {
            stack.doubts++;
        }
        if (failure != null || !TransactionSynchronizationManager.isSynchronizationActive()) {
            return;
        }
        Follower outer = stack.live();
        if (outer == null) {
            announce(stack.push(System.nanoTime()).tx);
        } else if (!transaction.isNested() && !transaction.isReadOnly()) {
            announce(outer.tx);
        }
    }

    @Override
    public void afterRollback(TransactionExecution transaction, @Nullable Throwable failure) {
        if (!transaction.isReadOnly()) {
            stack().doubts++;
        }
    }

    /** Spring's last hook that can still roll back. Any synchronization may have callbacks after it. */
    @Override
    public void beforeCommit(TransactionExecution transaction) {
        Follower follower = stack().live();
        if (follower != null && !transaction.isNested()) {
            follower.aboutToCommit();
        }
    }

    private void announce(Tx tx) {
        beginHooks.forEach(hook -> hook.accept(tx));
        List<Runnable> work = tx.takeBeforeCommit();
        if (!work.isEmpty()) {
            TransactionSynchronizationManager.registerSynchronization(new BeforeCommit(work));
        }
    }

    private TxStack stack() {
        TxStack stack = stacks.get();
        if (stack == null) {
            stack = new TxStack();
            stacks.set(stack);
        }
        return stack;
    }

    /** A copy, since the application may have set an unmodifiable list. */
    private List<TransactionExecutionListener> othersOn(ConfigurableTransactionManager manager) {
        List<TransactionExecutionListener> listeners = new ArrayList<>(manager.getTransactionExecutionListeners());
        listeners.remove(this);
        return listeners;
    }

    private record BeforeCommit(List<Runnable> work) implements TransactionSynchronization {
        @Override
        public int getOrder() {
            return Ordered.HIGHEST_PRECEDENCE;
        }

        @Override
        public void beforeCommit(boolean readOnly) {
            work.forEach(Runnable::run);
        }
    }
}

package dev.corral.internal.tx;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One database transaction. A future may add work from another thread, even after the transaction has ended. */
public final class Tx {
    /** How a transaction ended. */
    public enum Outcome {
        COMMITTED,
        ROLLED_BACK,
        /** Some or all of it may have committed. */
        UNKNOWN
    }

    /** The order of work after a transaction: the next lock holder must not find a stale entry. */
    public enum Phase {
        CACHE,
        LOCKS
    }

    private record Action(Phase phase, Consumer<Outcome> work) {}

    private final List<Runnable> beforeCommit = new ArrayList<>();
    private final Set<Runnable> commitGuards = new CopyOnWriteArraySet<>();
    private final List<Action> actions = new ArrayList<>();
    private final Map<Object, Object> state = new HashMap<>();
    private @Nullable Outcome outcome;
    private int suspensions;
    private volatile boolean readOnly;
    private volatile boolean partial;
    private volatile boolean holdsLock;

    Tx(boolean readOnly) {
        this.readOnly = readOnly;
    }

    public boolean readOnly() {
        return readOnly;
    }

    /** Notes a write, which some databases let even a read-only transaction make. */
    public void writes() {
        readOnly = false;
    }

    /** Whether a lock is held until this transaction ends. */
    public boolean holdsLock() {
        return holdsLock;
    }

    /** How often other work has run outside it, as a method that requires a new transaction does. */
    public synchronized int suspensions() {
        return suspensions;
    }

    /**
     * For a hook of {@link Transactions#onBegin}: adds work for the commit of the transaction that has just begun. It
     * precedes the application's own before-commit callbacks, and rolls back by throwing.
     */
    public synchronized void beforeCommit(Runnable work) {
        beforeCommit.add(work);
    }

    /**
     * Adds a last check before a commit, which rolls back by throwing. It follows the application's own callbacks, and
     * also runs for another manager's transaction inside this one. An equal guard is added only once.
     */
    public void guardCommits(Runnable guard) {
        commitGuards.add(guard);
    }

    /** Runs the work on the transaction's thread when it has ended, or now if it has. The work must not throw. */
    public void afterEnd(Phase phase, Consumer<Outcome> work) {
        Outcome ended;
        synchronized (this) {
            ended = outcome;
            if (ended == null) {
                actions.add(new Action(phase, work));
                holdsLock |= phase == Phase.LOCKS;
                return;
            }
        }
        work.accept(ended);
    }

    /** What the owner keeps for this transaction, made on first use. */
    public synchronized <T> T state(Object owner, Class<T> type, Supplier<T> initial) {
        return type.cast(state.computeIfAbsent(owner, absent -> initial.get()));
    }

    /** What the owner keeps for this transaction, if anything. */
    public synchronized <T> @Nullable T state(Object owner, Class<T> type) {
        return type.cast(state.get(owner));
    }

    /** Part of the work commits or rolls back on its own: a savepoint, or another manager's transaction. */
    synchronized void split(boolean writes) {
        partial |= writes;
        readOnly &= !writes;
    }

    synchronized void suspend() {
        suspensions++;
    }

    synchronized List<Runnable> takeBeforeCommit() {
        List<Runnable> work = List.copyOf(beforeCommit);
        beforeCommit.clear();
        return work;
    }

    void checkGuards() {
        commitGuards.forEach(Runnable::run);
    }

    void end(Phase phase, Outcome reported) {
        Outcome ended = partial ? Outcome.UNKNOWN : reported;
        List<Action> due;
        synchronized (this) {
            outcome = ended;
            due = actions.stream().filter(action -> action.phase() == phase).toList();
            actions.removeIf(action -> action.phase() == phase);
        }
        due.forEach(action -> action.work().accept(ended));
    }
}

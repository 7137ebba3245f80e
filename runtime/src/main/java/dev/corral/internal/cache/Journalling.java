package dev.corral.internal.cache;

import dev.corral.internal.call.Flow;
import dev.corral.internal.tx.Transactions;
import dev.corral.internal.tx.Tx;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Puts changes into the journal, if there is one, in whichever transaction turns out to make them necessary. */
@SuppressWarnings("ThreadLocalUsage") // Each runtime has its own journal.
final class Journalling {

    private final Transactions transactions;
    private final ThreadLocal<Consumer<Tx>> writing = new ThreadLocal<>();
    private volatile @Nullable EvictJournal journal;

    Journalling(Transactions transactions) {
        this.transactions = transactions;
    }

    void use(EvictJournal given) {
        journal = given;
        transactions.onBegin(tx -> {
            Consumer<Tx> method = writing.get();
            if (method != null) {
                method.accept(tx);
            }
        });
    }

    /** Records the changes if this is the transaction's own thread, and gives what settles them. */
    Runnable record(Tx tx, List<Change> changes) {
        EvictJournal active = journal;
        if (active == null || tx.readOnly() || changes.isEmpty() || transactions.known() != tx) {
            return () -> {};
        }
        try {
            return active.record(changes.stream()
                    .map(change -> new EvictJournal.Item(
                            change.eviction().key(), change.eviction().epoch()))
                    .toList());
        } catch (RuntimeException e) {
            // A caller that swallows this must not commit a write whose evict is nowhere.
            tx.guardCommits(() -> {
                throw e;
            });
            throw e;
        }
    }

    /**
     * Runs a writing method. A transaction that begins inside it commits before its result is known,
     * so it records the worst.
     */
    <T extends @Nullable Object> Flow<T> around(WritePlan plan, List<Runnable> receipts, Flow.Work<T> method) {
        if (journal == null) {
            return Flow.attempt(method);
        }
        Consumer<Tx> outer = writing.get();
        Consumer<Tx> own = tx -> tx.beforeCommit(() -> receipts.add(record(tx, plan.atWorst())));
        writing.set(outer == null ? own : outer.andThen(own));
        try {
            return Flow.attempt(method);
        } finally {
            writing.set(outer);
        }
    }
}

package dev.corral.internal.lock;

import dev.corral.internal.support.Yields;
import dev.corral.internal.tx.Tx;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** The locks that one transaction ran under. They outlast it, and it commits only if none was lost. */
final class TransactionGuard {
    private final Tx tx;
    private final Thread thread = Thread.currentThread();
    // Used only on the transaction's thread.
    private final Set<Hold> holds = new LinkedHashSet<>();

    private TransactionGuard(Tx tx) {
        this.tx = tx;
    }

    static void keep(Tx tx, Hold hold) {
        TransactionGuard guard =
                tx.state(TransactionGuard.class, TransactionGuard.class, () -> new TransactionGuard(tx));
        if (!guard.holds.add(hold)) {
            return;
        }
        hold.useInTransaction(guard.thread);
        if (guard.holds.size() == 1) {
            tx.guardCommits(guard::check);
            tx.afterEnd(Tx.Phase.LOCKS, guard::end);
        }
    }

    private void check() {
        if (!tx.readOnly()) {
            // The next renewal may be seconds away, too late to undo a write made without the lock.
            awaitAll(Hold::confirm);
        }
        holds.forEach(Hold::ensureHeld);
    }

    private void end(Tx.Outcome outcome) {
        if (outcome != Tx.Outcome.ROLLED_BACK && !tx.readOnly()) {
            holds.forEach(Hold::committed);
        }
        awaitAll(hold -> hold.finishTransaction(thread));
    }

    /** Sends every command before it waits for any, so that many locks cost about one round trip. */
    private void awaitAll(Function<Hold, CompletableFuture<?>> command) {
        List<CompletableFuture<?>> replies = new ArrayList<>();
        holds.forEach(hold -> replies.add(command.apply(hold)));
        replies.forEach(Yields.SHARED::join);
    }
}

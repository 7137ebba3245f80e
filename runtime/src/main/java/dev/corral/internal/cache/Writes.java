package dev.corral.internal.cache;

import dev.corral.internal.call.Call;
import dev.corral.internal.call.Flow;
import dev.corral.internal.call.Services;
import dev.corral.internal.tx.Exposure;
import dev.corral.internal.tx.Tx;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Carries changes to the store: at once, or when their transaction commits. A change that fails never fails its call.
 */
final class Writes {
    final Journalling journalling;
    private final Services services;
    private final CacheStore store;
    private final Generations generations;
    private final PendingEvicts pending;

    Writes(Services services, CacheStore store, Generations generations, PendingEvicts pending) {
        this.journalling = new Journalling(services.transactions());
        this.services = services;
        this.store = store;
        this.generations = generations;
        this.pending = pending;
    }

    /** Whether the transaction has a change waiting for this entry, and so must not read the cached value. */
    boolean pendingIn(@Nullable Tx tx, Slot slot) {
        TxWrites writes = tx == null ? null : tx.state(this, TxWrites.class);
        return writes != null && writes.covers(slot);
    }

    /** Applies the changes when the transaction commits, or now without one. True when the store has them all. */
    Flow<Boolean> submit(Call call, @Nullable Tx tx, List<Change> changes) {
        if (tx == null) {
            return apply(call, changes);
        }
        return of(tx).add(changes, journalling.record(tx, changes)) ? Flow.of(false) : evict(call, changes);
    }

    /** Evicts now, and stores nothing. True when the store has them all. */
    Flow<Boolean> evict(Call call, List<Change> changes) {
        return apply(call, changes.stream().map(Change::evictOnly).toList());
    }

    /** Keeps what a transaction loaded until it is known to be committed. */
    void fillAfterCommit(Exposure exposure, Slot slot, @Nullable Object value, Payload payload) {
        if (exposure.tx() != null && exposure.sinceNanos() != null) {
            of(exposure.tx()).add(new TxWrites.Fill(slot, exposure.sinceNanos(), value, payload));
        }
    }

    private Flow<Boolean> apply(Call call, List<Change> changes) {
        // Counted before and after: a read that is sent in between may still return the old value.
        changes.forEach(change -> generations.evicted(change.eviction().key()));
        AtomicBoolean all = new AtomicBoolean(true);
        return Batch.<Change, @Nullable Object>send(
                        call,
                        store,
                        changes,
                        change -> change.send(store),
                        (change, done) -> {
                            generations.evicted(change.eviction().key());
                            if (change.eviction().cache() != null) {
                                change.eviction().cache().meters.evictions.run();
                            }
                        },
                        (change, failure) -> {
                            all.set(false);
                            pending.add(change.eviction(), failure);
                        })
                .then(sent -> Flow.of(all.get()));
    }

    private TxWrites of(Tx tx) {
        TxWrites known = tx.state(this, TxWrites.class);
        if (known != null) {
            return known;
        }
        TxWrites fresh = new TxWrites();
        TxWrites writes = tx.state(this, TxWrites.class, () -> fresh);
        if (writes == fresh) {
            services.inFlight().enter();
            tx.afterEnd(Tx.Phase.CACHE, outcome -> {
                try {
                    finish(writes, outcome);
                } finally {
                    services.inFlight().exit();
                }
            });
        }
        return writes;
    }

    private void finish(TxWrites writes, Tx.Outcome outcome) {
        List<Change> changes = writes.end();
        Call call = Call.byHand(services);
        if (outcome == Tx.Outcome.UNKNOWN) {
            evict(call, changes).get();
        } else if (outcome == Tx.Outcome.COMMITTED) {
            if (apply(call, changes.stream().map(Change::unlessAltered).toList())
                    .get()) {
                writes.receipts().forEach(Runnable::run);
            }
            Batch.<TxWrites.Fill, @Nullable Object>send(
                            call,
                            store,
                            writes.fills(),
                            fill -> store.fill(fill.slot(), fill.sinceNanos(), fill.payload()),
                            (fill, done) -> {},
                            (fill, failure) -> fill.slot().cache.notStored(failure))
                    .get();
        }
    }
}

package dev.corral.internal.cache;

import java.util.List;

/** Keeps evicts in the database transaction that calls for them, so that they outlive this JVM. */
public interface EvictJournal {
    /** What to evict: one entry's key, or an epoch's. */
    record Item(String key, boolean epoch) {}

    /**
     * Records the evicts in this thread's read-write transaction. What it throws fails that transaction.
     *
     * @return to be run once the transaction has committed and the store has them all; it does not block
     */
    Runnable record(List<Item> items);
}

package dev.corral.internal.cache;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one transaction will do to the cache if it commits. */
final class TxWrites {
    /** Past this, a long transaction's values are dropped. Its evicts never are. */
    private static final long MOST_BYTES = 32L << 20;

    private static final int BYTES_PER_VALUE = 256;

    record Fill(Slot slot, long sinceNanos, @Nullable Object value, Payload payload) {}

    private final Map<String, Change> changes = new LinkedHashMap<>();
    private final List<Fill> fills = new ArrayList<>();
    private final List<Runnable> receipts = new ArrayList<>();
    private long bytes;
    private boolean ended;

    /** False when the transaction is already over. */
    synchronized boolean add(List<Change> more, Runnable receipt) {
        if (!ended) {
            receipts.add(receipt);
            for (Change change : more) {
                boolean fits = change.replacement() == null
                        || admit(change.replacement().payload());
                // Removed first, so that the changes keep the order of their last writes.
                changes.remove(change.eviction().key());
                changes.put(change.eviction().key(), fits ? change : change.evictOnly());
            }
        }
        return !ended;
    }

    synchronized void add(Fill fill) {
        if (!ended && admit(fill.payload())) {
            fills.add(fill);
        }
    }

    synchronized boolean covers(Slot slot) {
        for (String key : slot.keys()) {
            if (changes.containsKey(key)) {
                return true;
            }
        }
        return false;
    }

    /** Takes no more, and gives the changes. */
    synchronized List<Change> end() {
        ended = true;
        return List.copyOf(changes.values());
    }

    /** What settles the changes in the journal. */
    synchronized List<Runnable> receipts() {
        return List.copyOf(receipts);
    }

    /** The loaded values that the transaction did not go on to evict, nor to change as it may a managed entity. */
    synchronized List<Fill> fills() {
        return fills.stream()
                .filter(fill -> !covers(fill.slot()) && fill.slot().cache.stillEncodesAs(fill.value(), fill.payload()))
                .toList();
    }

    private boolean admit(Payload payload) {
        bytes += BYTES_PER_VALUE + payload.bytes().length;
        return bytes <= MOST_BYTES;
    }
}

package dev.corral.internal.cache;

import java.util.ArrayList;
import java.util.List;

/**
 * What one call of a writing method will do, as far as its arguments tell.
 *
 * @param before evicted before the method runs
 * @param evicted evicted after it
 * @param written written through after it
 * @param unknown whole caches, which stand for the keys that need the result
 */
record WritePlan(List<Change> before, List<Change> evicted, List<Slot> written, List<Change> unknown) {
    /** Evicts that cover all that the call may make stale, whatever it returns. */
    List<Change> atWorst() {
        List<Change> all = new ArrayList<>(evicted);
        written.forEach(slot -> all.add(new Change(Eviction.ofEntry(slot))));
        all.addAll(unknown);
        return all;
    }
}

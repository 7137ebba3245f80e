package dev.corral.internal.cache;

import dev.corral.internal.cache.Want.Stage;
import dev.corral.internal.tx.Exposure;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Stands in for leases while the store is out of reach: one load per key in this JVM. */
final class Outages {
    /** A load is joined only by callers that have seen the same evicts, and who cannot starve it of a connection. */
    record Id(Slot slot, int generation, boolean connected) {}

    private final Map<Object, Load> loads = new ConcurrentHashMap<>();
    private final Generations generations;

    Outages(Generations generations) {
        this.generations = generations;
    }

    /**
     * Sends the want on to load or to wait.
     *
     * @param shares whether its result may go to other threads at all
     */
    void decide(Want want, Exposure exposure, boolean shares) {
        want.unprotected = true;
        want.stage = Stage.LOAD;
        if (!shares) {
            return;
        }
        Id id = new Id(want.slot, generations.mark(want.slot).sum, exposure.connected());
        Load own = new Load(loads, id);
        Long since = exposure.sinceNanos();
        boolean outdated = since != null && generations.anyEvictSince(since);
        Load running = outdated ? loads.get(id) : loads.putIfAbsent(id, own);
        if (running == null) {
            want.load = own;
        } else {
            want.load = running;
            want.stage = Stage.WAIT;
        }
    }
}

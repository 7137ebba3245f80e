package dev.corral.internal.cache;

import dev.corral.internal.support.Metrics;
import java.util.function.LongConsumer;

/** The meters of one cache. */
final class CacheMeters {
    final Runnable localHits;
    final Runnable hits;
    final Runnable staleHits;
    final Runnable misses;
    final LongConsumer loads;
    final LongConsumer failedLoads;
    final LongConsumer waits;
    final Runnable refreshes;
    final Runnable failedRefreshes;
    final Runnable evictions;
    final Runnable unstorable;
    final Runnable corrupt;
    final Runnable overloaded;
    final LongConsumer valueSizes;

    CacheMeters(Metrics metrics, String name) {
        localHits = metrics.counter("corral.cache.hits", "name", name, "tier", "local");
        hits = metrics.counter("corral.cache.hits", "name", name, "tier", "redis");
        staleHits = metrics.counter("corral.cache.hits", "name", name, "tier", "stale");
        misses = metrics.counter("corral.cache.misses", "name", name);
        loads = metrics.timer("corral.cache.loads", "name", name, "outcome", "success");
        failedLoads = metrics.timer("corral.cache.loads", "name", name, "outcome", "failure");
        waits = metrics.timer("corral.cache.waits", "name", name);
        refreshes = metrics.counter("corral.cache.refreshes", "name", name, "outcome", "success");
        failedRefreshes = metrics.counter("corral.cache.refreshes", "name", name, "outcome", "failure");
        evictions = metrics.counter("corral.cache.evictions", "name", name);
        unstorable = metrics.counter("corral.cache.faults", "name", name, "kind", "unstorable");
        corrupt = metrics.counter("corral.cache.faults", "name", name, "kind", "corrupt");
        overloaded = metrics.counter("corral.cache.faults", "name", name, "kind", "overloaded");
        valueSizes = metrics.sizes("corral.cache.value.size", "name", name);
    }
}

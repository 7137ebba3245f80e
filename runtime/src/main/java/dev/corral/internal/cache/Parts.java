package dev.corral.internal.cache;

import dev.corral.internal.call.Services;
import java.util.Map;

/**
 * What the calls of all caches share.
 *
 * @param loads the loads running in this JVM, by lease
 */
record Parts(
        Services services,
        CacheStore store,
        Generations generations,
        PendingEvicts pending,
        LocalTier local,
        Outages outages,
        Writes writes,
        Map<Object, Load> loads) {}

package dev.corral.internal.cache;

import dev.corral.internal.call.Services;
import dev.corral.internal.support.Retries;
import java.util.Map;

/**
 * What the calls of all caches share.
 *
 * @param strayLeases gives up the leases whose claim or store had no answer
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
        Retries strayLeases,
        Map<Object, Load> loads) {}

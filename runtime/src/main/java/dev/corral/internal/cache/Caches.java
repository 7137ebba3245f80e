package dev.corral.internal.cache;

import dev.corral.annotations.EarlyRefresh;
import dev.corral.annotations.StampedeSafe;
import dev.corral.internal.call.DeclaredMethod;
import dev.corral.internal.call.Feature;
import dev.corral.internal.call.Policy;
import dev.corral.internal.call.Services;
import dev.corral.internal.codec.Codecs;
import dev.corral.internal.support.Retries;
import dev.corral.internal.support.Settings;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/** All of one runtime's caching. */
public final class Caches {
    private static final int MOST_STRAY_LEASES = 1_000;

    private final Parts parts;
    private final Catalogue catalogue;
    private final CacheByHand byHand;
    private final WarmUps warmUps;

    public Caches(Services services, CacheStore store, Codecs codecs) {
        catalogue = new Catalogue(services, codecs);
        Generations generations = new Generations(store.signals());
        store.onEvicted(generations::evicted);
        PendingEvicts pending = new PendingEvicts(services, store, generations, catalogue::everything);
        parts = new Parts(
                services,
                store,
                generations,
                pending,
                new LocalTier(services, store, generations, pending),
                new Outages(generations),
                new Writes(services, store, generations, pending),
                new Retries(services.background(), MOST_STRAY_LEASES),
                new ConcurrentHashMap<>());
        byHand = new CacheByHand(parts, catalogue);
        warmUps = new WarmUps(services, byHand);
    }

    /** {@code @StampedeSafe} and {@code @EarlyRefresh}. */
    public Feature reads() {
        return method -> Optional.ofNullable(method.method().getAnnotation(StampedeSafe.class))
                .map(cached -> readPolicy(method, cached));
    }

    /** {@code @Evict} and {@code @WriteThrough}. */
    public Feature writes() {
        return method -> WriteRules.of(method, catalogue).map(rules -> new WritePolicy(parts, rules));
    }

    public CacheByHand byHand() {
        return byHand;
    }

    public WarmUps warmUps() {
        return warmUps;
    }

    /** Has evicts recorded in their transactions from now on. */
    public void journal(EvictJournal journal) {
        parts.writes().journalling.use(journal);
    }

    /** Sends evicts that the journal kept. Fails unless the store takes them all. */
    public CompletableFuture<?> replay(List<EvictJournal.Item> items) {
        return parts.store()
                .together(() -> CompletableFuture.allOf(items.stream()
                        .map(item ->
                                new Eviction(item.key(), item.epoch(), null).resend(parts.store(), parts.generations()))
                        .toArray(CompletableFuture[]::new)));
    }

    /** Call it while the store is still open. */
    public void close() {
        parts.pending().close();
    }

    private Policy<?> readPolicy(DeclaredMethod method, StampedeSafe cached) {
        Cache cache = catalogue.declare(method);
        EarlyRefresh early = method.method().getAnnotation(EarlyRefresh.class);
        double beta = 0;
        if (early != null) {
            Settings own = parts.services().settings().of("caches", cache.name);
            beta = own.decimal("beta", early.beta());
            own.check(beta > 0, "beta", "Use a number above zero.");
        }
        EarlyRefreshes refreshes = new EarlyRefreshes(parts, cache, beta, early != null && early.background());
        return new ReadPolicy(
                CachedMethod.of(method, cached),
                new Reader(
                        parts, cache, refreshes, method.method().getReturnType().isPrimitive()));
    }
}

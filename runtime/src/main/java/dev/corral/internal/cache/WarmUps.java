package dev.corral.internal.cache;

import dev.corral.WarmUpReport;
import dev.corral.internal.call.Call;
import dev.corral.internal.call.Services;
import dev.corral.keys.CacheRef;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Function;

/** The warm-ups that are running. */
public final class WarmUps {
    private final Services services;
    private final CacheByHand caches;
    private final int batchSize;
    private final int concurrency;
    private final Set<WarmUp<?, ?>> running = ConcurrentHashMap.newKeySet();

    WarmUps(Services services, CacheByHand caches) {
        this.services = services;
        this.caches = caches;
        this.batchSize = (int) services.settings().number("warm-up.batch-size", 200, 1, 100_000);
        this.concurrency = (int) services.settings().number("warm-up.concurrency", 4, 1, 64);
    }

    public <K, V> CompletableFuture<WarmUpReport> start(
            Iterable<K> ids, Function<K, CacheRef<V>> entry, Function<List<K>, Map<K, V>> loader) {
        WarmUp<K, V> warmUp = new WarmUp<>(services, caches, ids.iterator(), batchSize, entry, loader);
        running.add(warmUp);
        CompletableFuture<?>[] workers = new CompletableFuture<?>[concurrency];
        for (int i = 0; i < workers.length; i++) {
            Executor context = Call.byHand(services).carrier(services.context().forTask());
            workers[i] = CompletableFuture.runAsync(() -> context.execute(warmUp::work), services.background()::resume);
        }
        return CompletableFuture.allOf(workers).handle((done, failure) -> {
            running.remove(warmUp);
            return warmUp.finish(failure);
        });
    }

    /** Completes when those running now are over, however they end. */
    public CompletableFuture<?> pending() {
        return CompletableFuture.allOf(
                running.stream().map(warmUp -> warmUp.over).toArray(CompletableFuture[]::new));
    }

    /** Lets each finish the batches that it has begun. */
    public void stop() {
        running.forEach(WarmUp::stop);
    }
}

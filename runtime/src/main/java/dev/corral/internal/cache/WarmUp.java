package dev.corral.internal.cache;

import dev.corral.WarmUpReport;
import dev.corral.internal.cache.Want.Stage;
import dev.corral.internal.call.Call;
import dev.corral.internal.call.Flow;
import dev.corral.internal.call.Services;
import dev.corral.keys.CacheRef;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One warm-up. Its workers take batches of ids in turn, and look each up as a bulk method would. */
final class WarmUp<K, V> {
    private static final Logger LOG = LoggerFactory.getLogger(WarmUp.class);
    private static final int FAILURES_KEPT = 10;
    private static final long PROGRESS_NANOS = TimeUnit.SECONDS.toNanos(5);

    final CompletableFuture<Boolean> over = new CompletableFuture<>();
    private final Services services;
    private final CacheByHand caches;
    private final Iterator<K> ids;
    private final int batchSize;
    private final Function<K, CacheRef<V>> entry;
    private final Function<List<K>, Map<K, V>> loader;
    // Not a monitor: the iterator may read from a database.
    private final ReentrantLock taking = new ReentrantLock();
    private final List<Throwable> failures = new ArrayList<>();
    private volatile boolean stopped;
    private volatile String name = "";
    private long loaded;
    private long present;
    private long failed;
    private long reportedNanos = System.nanoTime();

    WarmUp(
            Services services,
            CacheByHand caches,
            Iterator<K> ids,
            int batchSize,
            Function<K, CacheRef<V>> entry,
            Function<List<K>, Map<K, V>> loader) {
        this.services = services;
        this.caches = caches;
        this.ids = ids;
        this.batchSize = batchSize;
        this.entry = entry;
        this.loader = loader;
    }

    void work() {
        for (List<K> batch = take(); !batch.isEmpty(); batch = take()) {
            List<Want> wants = new ArrayList<>();
            try {
                lookUp(batch, wants);
                count(batch.size(), wants, null);
            } catch (RuntimeException e) {
                count(batch.size(), wants, e);
            }
        }
    }

    void stop() {
        stopped = true;
    }

    synchronized WarmUpReport finish(@Nullable Throwable workerFailure) {
        if (workerFailure != null) {
            failures.add(workerFailure.getCause() == null ? workerFailure : workerFailure.getCause());
        }
        if (failures.isEmpty()) {
            LOG.info("Warmed up cache '{}': {} loaded, {} present", name, loaded, present);
        } else {
            LOG.warn(
                    "Warmed up cache '{}' in part: {} loaded, {} present, {} failed",
                    name,
                    loaded,
                    present,
                    failed,
                    failures.get(0));
        }
        over.complete(true);
        return new WarmUpReport(loaded, present, failed, List.copyOf(failures));
    }

    private List<K> take() {
        List<K> batch = new ArrayList<>();
        taking.lock();
        try {
            while (!stopped && batch.size() < batchSize && ids.hasNext()) {
                batch.add(ids.next());
            }
            return batch;
        } finally {
            taking.unlock();
        }
    }

    @SuppressWarnings("unchecked") // The wants carry the ids of this batch.
    private void lookUp(List<K> batch, List<Want> wants) {
        List<K> missing = new ArrayList<>();
        Call call = Call.byHand(services, arguments -> loader.apply(new ArrayList<>(missing)));
        call.demandFresh();
        Reader reader = caches.reader(entry.apply(batch.get(0)));
        name = reader.cache().name;
        batch.forEach(id -> wants.add(reader.want(call, entry.apply(id), id)));
        Origin origin = (same, some) -> {
            missing.clear();
            some.forEach(want -> missing.add((K) want.element));
            return call.proceed().then(result -> Flow.of(Origin.Loaded.split(some, result, value -> value)));
        };
        reader.lookup(call, wants, origin).run().get();
    }

    private synchronized void count(int size, List<Want> wants, @Nullable Throwable failure) {
        List<Want> done = Want.at(Stage.DONE, wants);
        long missed = done.stream().filter(want -> want.missed).count();
        loaded += missed;
        present += done.size() - missed;
        failed += size - done.size();
        if (failure != null && failures.size() < FAILURES_KEPT) {
            failures.add(failure);
        }
        if (System.nanoTime() - reportedNanos > PROGRESS_NANOS) {
            reportedNanos = System.nanoTime();
            LOG.info("Warming up cache '{}': {} loaded, {} present, {} failed so far", name, loaded, present, failed);
        }
    }
}

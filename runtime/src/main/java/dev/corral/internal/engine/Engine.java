package dev.corral.internal.engine;

import dev.corral.Corral;
import dev.corral.DeadLetter;
import dev.corral.WarmUpReport;
import dev.corral.internal.cache.Caches;
import dev.corral.internal.call.Services;
import dev.corral.internal.codec.Codecs;
import dev.corral.internal.limit.Limits;
import dev.corral.internal.lock.Locks;
import dev.corral.internal.queue.Queues;
import dev.corral.internal.redis.link.RedisLink;
import dev.corral.internal.support.Background;
import dev.corral.internal.support.InFlight;
import dev.corral.internal.support.KeySpace;
import dev.corral.internal.support.LeaseRenewer;
import dev.corral.keys.AppKey;
import dev.corral.keys.CacheRef;
import dev.corral.keys.LimitRef;
import dev.corral.keys.LockRef;
import dev.corral.keys.TagRef;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** One runtime: the features on their stores, from start to close. */
public final class Engine implements Corral {
    private final Services services;
    private final Duration drainTime;
    private final Stores stores;
    private final Caches caches;
    private final Locks locks;
    private final Limits limits;
    private final Queues queues;
    private final Chains chains;
    private final List<Runnable> closeHooks = new CopyOnWriteArrayList<>();
    private final AtomicBoolean quiet = new AtomicBoolean();
    private final AtomicBoolean closing = new AtomicBoolean();

    private Engine(Services services, Stores stores) {
        this.services = services;
        this.stores = stores;
        this.drainTime = services.settings().duration("shutdown-timeout", "30s");
        long maxValueBytes = services.settings().bytes("max-value-size", "8MB");
        services.settings().check(maxValueBytes <= 256 << 20, "max-value-size", "Use at most 256MB.");
        Codecs codecs = new Codecs((int) maxValueBytes);
        this.caches = new Caches(services, stores.cache(), codecs);
        this.locks = new Locks(services, stores.locks());
        this.limits = new Limits(services, stores.limits());
        this.queues = new Queues(services, stores.queues(), codecs);
        // The order in which annotations on one method nest, outermost first.
        this.chains = new Chains(services, List.of(limits, queues, caches.reads(), locks, caches.writes()));
    }

    /** Connects. The host then declares its classes, and calls {@code Settings.rejectUnknown}. */
    public static Engine start(Host host) {
        KeySpace keys = new KeySpace(host.settings(), host.tenants());
        Background background = new Background();
        Services services = new Services(
                host.settings(),
                keys,
                host.metrics(),
                background,
                new InFlight(),
                new LeaseRenewer(background),
                host.transactions(),
                host.context());
        Stores stores = null;
        try {
            stores = Stores.open(services, host.applicationRedis());
            return new Engine(services, stores);
        } catch (RuntimeException e) {
            if (stores != null) {
                stores.links().forEach(RedisLink::close);
            }
            background.close();
            throw e;
        }
    }

    public Services services() {
        return services;
    }

    public Chains chains() {
        return chains;
    }

    public Caches caches() {
        return caches;
    }

    public Queues queues() {
        return queues;
    }

    /** The caches' Redis, then the durable one if it is another. Empty for the memory store. */
    public List<RedisLink> links() {
        return stores.links();
    }

    /** Completes when the warm-ups that have begun so far are over. */
    public CompletableFuture<?> warmedUp() {
        return caches.warmUps().pending();
    }

    /** Runs the hook once work in flight has drained, before the stores close. */
    public void onClose(Runnable hook) {
        closeHooks.add(hook);
    }

    @Override
    public <V> @Nullable V get(CacheRef<V> entry, Supplier<? extends @Nullable V> loader) {
        return caches.byHand().get(entry, loader);
    }

    @Override
    public <V> void put(CacheRef<V> entry, @Nullable V value) {
        caches.byHand().put(entry, value);
    }

    @Override
    public void evict(CacheRef<?> entry) {
        caches.byHand().put(entry, null);
    }

    @Override
    public void evict(TagRef tag) {
        caches.byHand().evictTag(tag, false);
    }

    @Override
    public void evictForAllTenants(TagRef tag) {
        caches.byHand().evictTag(tag, true);
    }

    @Override
    public void evictCache(String name) {
        caches.byHand().evictCache(name, false);
    }

    @Override
    public void evictCacheForAllTenants(String name) {
        caches.byHand().evictCache(name, true);
    }

    @Override
    public void evictAllCaches() {
        caches.byHand().evictAllCaches();
    }

    @Override
    public <K, V> CompletableFuture<WarmUpReport> warmUp(
            Iterable<K> ids, Function<K, CacheRef<V>> entry, Function<List<K>, Map<K, V>> loader) {
        return caches.warmUps().start(ids, entry, loader);
    }

    @Override
    public <T extends @Nullable Object> T withLock(LockRef lock, Supplier<T> work) {
        chains.declare(lock.source().owner());
        return locks.withLock(lock, work);
    }

    @Override
    public void acquire(LimitRef limit, long cost) {
        chains.declare(limit.source().owner());
        limits.acquire(limit, cost);
    }

    @Override
    public void serve(Object object) {
        for (Class<?> type = object.getClass(); type != null; type = type.getSuperclass()) {
            chains.declare(type);
        }
        queues.serve(object);
    }

    @Override
    public Stream<DeadLetter> deadLetters(String queue) {
        return queues.deadLetters().list(queue);
    }

    @Override
    public boolean replay(DeadLetter letter) {
        return queues.deadLetters().release(letter, true);
    }

    @Override
    public boolean discard(DeadLetter letter) {
        return queues.deadLetters().release(letter, false);
    }

    @Override
    public String key(AppKey key) {
        return services.keys().key(key);
    }

    /** Stops background work and waits, once, for work in flight. Calls still work afterwards. */
    public void quiesce() {
        queues.stop();
        if (quiet.getAndSet(true)) {
            return;
        }
        caches.warmUps().stop();
        if (!services.inFlight().drain(drainTime)) {
            LoggerFactory.getLogger(Engine.class)
                    .warn(
                            "Work is still running after corral.shutdown-timeout ({}). Its leases will expire.",
                            drainTime);
        }
    }

    @Override
    public void close() {
        if (closing.getAndSet(true)) {
            return;
        }
        quiesce();
        queues.close();
        closeHooks.forEach(Runnable::run);
        caches.close();
        stores.links().forEach(RedisLink::close);
        services.background().close();
    }
}

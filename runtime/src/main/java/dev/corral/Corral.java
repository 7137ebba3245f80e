package dev.corral;

import dev.corral.keys.AppKey;
import dev.corral.keys.CacheRef;
import dev.corral.keys.LimitRef;
import dev.corral.keys.LockRef;
import dev.corral.keys.TagRef;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.transaction.ConfigurableTransactionManager;

/**
 * Does by hand what the annotations do, with the same guarantees. The keys come from the generated {@code Keys}
 * classes, and the settings from the annotation that each key belongs to.
 *
 * <p>In Spring Boot this is a bean. Elsewhere, start one with {@link #builder()}.
 */
public interface Corral extends AutoCloseable {
    /** Sets Corral up without Spring Boot. */
    static Builder builder() {
        return ServiceLoader.load(Builder.class, Builder.class.getClassLoader())
                .iterator()
                .next();
    }

    /** The cached value, or else the loader's, which is stored. */
    <V> @Nullable V get(CacheRef<V> entry, Supplier<? extends @Nullable V> loader);

    /** Stores a value, as {@code @WriteThrough} does. Null evicts. */
    <V> void put(CacheRef<V> entry, @Nullable V value);

    /** Removes one entry. */
    void evict(CacheRef<?> entry);

    /** Removes the current tenant's entries with this tag, in every cache. */
    void evict(TagRef tag);

    /** Removes every tenant's entries with this tag, in every cache. */
    void evictForAllTenants(TagRef tag);

    /** Removes the current tenant's entries in this cache. */
    void evictCache(String name);

    /** Removes every tenant's entries in this cache. */
    void evictCacheForAllTenants(String name);

    /** Removes every tenant's entries in every cache that this application declares. */
    void evictAllCaches();

    /**
     * Loads the missing entries for these ids in the background, in batches. A Spring Boot application does not become
     * ready until the warm-ups that began during its start have ended.
     *
     * @param entry the entry of an id, such as {@code CatalogKeys::product}
     * @param loader loads one batch; an id that it leaves out is cached as null
     */
    <K, V> CompletableFuture<WarmUpReport> warmUp(
            Iterable<K> ids, Function<K, CacheRef<V>> entry, Function<List<K>, Map<K, V>> loader);

    /** Runs the work under the lock, or throws {@link LockUnavailableException}. */
    <T extends @Nullable Object> T withLock(LockRef lock, Supplier<T> work);

    /** Runs the work under the lock, or throws {@link LockUnavailableException}. */
    default void withLock(LockRef lock, Runnable work) {
        withLock(lock, () -> {
            work.run();
            return true;
        });
    }

    /** Takes one permit, or throws {@link RateLimitExceededException}. */
    default void acquire(LimitRef limit) {
        acquire(limit, 1);
    }

    /** Takes this many permits, or throws {@link RateLimitExceededException}. */
    void acquire(LimitRef limit, long cost);

    /**
     * Has this JVM's workers run queued {@code @WriteBehind} calls on this object. Its methods refuse calls until then.
     * Spring beans are served without this.
     */
    void serve(Object object);

    /** A queue's dead letters, of every tenant, oldest first. They are fetched as the stream is read. */
    Stream<DeadLetter> deadLetters(String queue);

    /** Queues a dead letter's call again, behind the other calls of its key. False if the letter is gone already. */
    boolean replay(DeadLetter letter);

    /** Deletes a dead letter. False if it is gone already. */
    boolean discard(DeadLetter letter);

    /** The text of one of the application's own keys, with the namespace and the current tenant. */
    String key(AppKey key);

    /** Waits for work in flight, releases what is held and stops every thread. Spring does this for the bean. */
    @Override
    void close();

    /** Starts Corral without Spring Boot. Give it a namespace, and either {@link #redis} or {@link #memory}. */
    interface Builder {
        /** Uses the Redis at this URI, such as {@code redis://localhost:6379}. */
        default Builder redis(String uri) {
            return set("redis.uri", uri);
        }

        /** Runs everything in this JVM, for tests. */
        default Builder memory() {
            return set("store", "memory");
        }

        /** What every key starts with. */
        default Builder namespace(String name) {
            return set("namespace", name);
        }

        /** Sets any property, with or without its {@code corral.} prefix. */
        Builder set(String property, String value);

        /** Keeps tenants apart. */
        Builder tenants(TenantResolver resolver);

        /** Follows this manager's transactions from their beginning. */
        Builder transactions(ConfigurableTransactionManager manager);

        /** Checks the declarations and connects. */
        Corral start();
    }
}

package dev.corral.benchmarks.work;

import java.util.concurrent.CompletableFuture;

/** Methods cached in Redis for ten minutes, under a key made of their parameters. */
public interface Products {
    Product find(String shop, long id);

    Product findSized(int variants, long id);

    CompletableFuture<Product> findLater(String shop, long id);

    /** As {@link #find}, with whatever the library has to make concurrent misses load once. */
    Product findOnce(String shop, long id);

    /** As {@link #findOnce}, with a slow load. */
    Product findSlowly(long id);

    /** Evicts what {@link #find} cached. */
    void evict(String shop, long id);

    void evictAll();

    /** Stores what {@link #find} will return. */
    Product update(String shop, long id);
}

package dev.corral.benchmarks.peers;

import dev.corral.benchmarks.work.Database;
import dev.corral.benchmarks.work.LocalProducts;
import dev.corral.benchmarks.work.Price;
import dev.corral.benchmarks.work.Product;
import dev.corral.benchmarks.work.ProductBean;
import dev.corral.benchmarks.work.Products;
import java.util.concurrent.CompletableFuture;
import org.springframework.cache.annotation.CacheEvict;
import org.springframework.cache.annotation.CachePut;
import org.springframework.cache.annotation.Cacheable;

/** Spring's cache annotations. The context's cache manager decides where the entries live. */
public class SpringProducts implements Products, LocalProducts {
    static final String CACHE = "spring";
    private static final String KEY = "#shop + ':' + #id";

    @Override
    @Cacheable(cacheNames = CACHE, key = KEY)
    public Product find(String shop, long id) {
        return Database.product(id);
    }

    @Override
    @Cacheable(cacheNames = "spring-sized", key = "#variants + ':' + #id")
    public Product findSized(int variants, long id) {
        return Database.product(id, variants);
    }

    @Override
    @Cacheable(cacheNames = CACHE, key = KEY)
    public CompletableFuture<Product> findLater(String shop, long id) {
        return CompletableFuture.completedFuture(Database.product(id));
    }

    @Override
    @Cacheable(cacheNames = CACHE, key = KEY, sync = true)
    public Product findOnce(String shop, long id) {
        return Database.product(id);
    }

    @Override
    @Cacheable(cacheNames = CACHE, key = "#id", sync = true)
    public Product findSlowly(long id) {
        return Database.slowProduct(id);
    }

    @Override
    @CacheEvict(cacheNames = CACHE, key = KEY)
    public void evict(String shop, long id) {}

    @Override
    @CacheEvict(cacheNames = CACHE, allEntries = true)
    public void evictAll() {}

    @Override
    @CachePut(cacheNames = CACHE, key = KEY)
    public Product update(String shop, long id) {
        return Database.product(id);
    }

    @Override
    @Cacheable(cacheNames = "spring-price", key = KEY)
    public Price price(String shop, long id) {
        return Database.price(id);
    }

    @Override
    @Cacheable(cacheNames = "spring-product", key = KEY)
    public Product product(String shop, long id) {
        return Database.product(id);
    }

    @Override
    @Cacheable(cacheNames = "spring-bean", key = KEY)
    public ProductBean bean(String shop, long id) {
        return Database.bean(id);
    }
}

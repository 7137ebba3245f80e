package dev.corral.benchmarks.subject;

import dev.corral.annotations.EarlyRefresh;
import dev.corral.annotations.Evict;
import dev.corral.annotations.StampedeSafe;
import dev.corral.annotations.WriteThrough;
import dev.corral.benchmarks.work.Database;
import dev.corral.benchmarks.work.LocalProducts;
import dev.corral.benchmarks.work.Price;
import dev.corral.benchmarks.work.Product;
import dev.corral.benchmarks.work.ProductBean;
import dev.corral.benchmarks.work.Products;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Corral's cache annotations. Local copies last minutes, as the peers' do, and so outlive the peers' turns. */
public class CorralProducts implements Products, LocalProducts {
    @Override
    @StampedeSafe(name = "product", ttl = "10m")
    public Product find(String shop, long id) {
        return Database.product(id);
    }

    @StampedeSafe(name = "product", ttl = "10m", each = "ids")
    public Map<Long, Product> findAll(String shop, List<Long> ids) {
        Map<Long, Product> products = new LinkedHashMap<>();
        ids.forEach(id -> products.put(id, Database.product(id)));
        return products;
    }

    @Override
    @StampedeSafe(name = "sized", ttl = "10m")
    public Product findSized(int variants, long id) {
        return Database.product(id, variants);
    }

    @Override
    @StampedeSafe(name = "later", ttl = "10m")
    public CompletableFuture<Product> findLater(String shop, long id) {
        return CompletableFuture.completedFuture(Database.product(id));
    }

    @Override
    @StampedeSafe(name = "once", ttl = "10m")
    public Product findOnce(String shop, long id) {
        return Database.product(id);
    }

    @Override
    @StampedeSafe(name = "slow", ttl = "10m")
    public Product findSlowly(long id) {
        return Database.slowProduct(id);
    }

    @StampedeSafe(name = "refreshed", ttl = "1s")
    @EarlyRefresh
    public Product findRefreshed(String shop, long id) {
        return Database.product(id);
    }

    @StampedeSafe(name = "tagged", ttl = "10m", tags = "shop:{shop}")
    public Product findTagged(String shop, long id) {
        return Database.product(id);
    }

    @Override
    @Evict(name = "product")
    public void evict(String shop, long id) {}

    @Override
    @Evict(name = "product", allEntries = true)
    public void evictAll() {}

    @Evict(tags = "shop:{shop}")
    public void evictShop(String shop) {}

    @Override
    @WriteThrough(name = "product")
    public Product update(String shop, long id) {
        return Database.product(id);
    }

    @Override
    @StampedeSafe(name = "local-price", ttl = "10m", local = "5m")
    public Price price(String shop, long id) {
        return Database.price(id);
    }

    @Override
    @StampedeSafe(name = "local-product", ttl = "10m", local = "5m")
    public Product product(String shop, long id) {
        return Database.product(id);
    }

    @Override
    @StampedeSafe(name = "local-bean", ttl = "10m", local = "5m")
    public ProductBean bean(String shop, long id) {
        return Database.bean(id);
    }
}

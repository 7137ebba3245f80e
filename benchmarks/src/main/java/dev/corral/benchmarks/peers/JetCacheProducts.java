package dev.corral.benchmarks.peers;

import com.alicp.jetcache.anno.CacheType;
import com.alicp.jetcache.anno.Cached;
import dev.corral.benchmarks.work.Database;
import dev.corral.benchmarks.work.LocalProducts;
import dev.corral.benchmarks.work.Price;
import dev.corral.benchmarks.work.Product;
import dev.corral.benchmarks.work.ProductBean;

/** JetCache's annotations. */
public class JetCacheProducts implements LocalProducts {
    private static final String KEY = "#shop + ':' + #id";
    private static final int TTL = 600;
    private static final int ENTRIES = 100_000;

    @Cached(name = "jet-remote:", key = KEY, expire = TTL)
    public Product find(String shop, long id) {
        return Database.product(id);
    }

    @Override
    @Cached(name = "jet-price:", key = KEY, expire = TTL, cacheType = CacheType.BOTH, localLimit = ENTRIES)
    public Price price(String shop, long id) {
        return Database.price(id);
    }

    @Override
    @Cached(name = "jet-product:", key = KEY, expire = TTL, cacheType = CacheType.BOTH, localLimit = ENTRIES)
    public Product product(String shop, long id) {
        return Database.product(id);
    }

    @Override
    @Cached(name = "jet-bean:", key = KEY, expire = TTL, cacheType = CacheType.BOTH, localLimit = ENTRIES)
    public ProductBean bean(String shop, long id) {
        return Database.bean(id);
    }
}

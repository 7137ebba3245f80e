package shop;

import dev.corral.annotations.*;
import java.math.BigDecimal;
import java.util.*;
import java.util.concurrent.CompletableFuture;

public class Catalog {
    public record Product(long id, String name, BigDecimal price) {}

    public record Query(long shopId, String text, Set<String> labels, String requestId) {}

    @StampedeSafe(name = "product", ttl = "10m", fallback = "unknown", unless = "isFree")
    @EarlyRefresh
    public Optional<Product> find(long id) {
        return Optional.empty();
    }

    @StampedeSafe(name = "product", ttl = "10m", each = "ids")
    public Map<Long, Product> findAll(Collection<Long> ids) {
        return Map.of();
    }

    @RateLimited(name = "search", key = "{query.shopId}", limit = 100, per = "1s", cost = "{query.labels.size}")
    @RateLimited(name = "search.caller", key = "{@clientIp}", limit = 10, per = "1s")
    @StampedeSafe(name = "search", ttl = "1m", tags = "shop:{query.shopId}", condition = "isPlain")
    @CacheKey(value = "{region()}:{query}", ignore = {"trace", "query.requestId"})
    public CompletableFuture<List<Product>> search(Query query, Object trace) {
        return CompletableFuture.completedFuture(List.of());
    }

    @DistributedLock(name = "product", key = "{id}", fallback = "later")
    @Evict(name = "product", key = "{id}")
    @Evict(tags = "shop:{shopId}")
    public void reprice(long id, long shopId) {}

    @WriteThrough(name = "product", key = "{result.id}")
    public Product save(String name) {
        return new Product(1, name, BigDecimal.ONE);
    }

    @WriteBehind(name = "views", key = "{id}")
    @Evict(name = "product", key = "{related}", each = "related")
    public void viewed(long id, List<Long> related) {}

    String region() {
        return "eu";
    }

    Optional<Product> unknown(long id) {
        return Optional.empty();
    }

    void later(long id, long shopId) {}

    boolean isFree(Product product) {
        return product != null && product.price().signum() == 0;
    }

    boolean isPlain(Query query, Object trace) {
        return query.labels().isEmpty();
    }

    public interface Data {
        @RedisKey("order:{{orderId}}:lines")
        String lines(long orderId);
    }
}

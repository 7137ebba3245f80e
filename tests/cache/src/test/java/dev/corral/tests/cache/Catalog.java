package dev.corral.tests.cache;

import dev.corral.annotations.CacheKey;
import dev.corral.annotations.DistributedLock;
import dev.corral.annotations.EarlyRefresh;
import dev.corral.annotations.Evict;
import dev.corral.annotations.StampedeSafe;
import dev.corral.annotations.WriteThrough;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;

/** One annotated method for each kind of use. */
class Catalog {
    static final ThreadLocal<String> REGION = ThreadLocal.withInitial(() -> "none");

    final Shelf shelf = new Shelf();
    final List<List<Long>> batches = new CopyOnWriteArrayList<>();
    volatile Runnable inWrite = () -> {};
    volatile CompletableFuture<?> futureEnds = CompletableFuture.completedFuture(null);

    /** A mutable argument and value. */
    static final class Query {
        long id;

        Query(long id) {
            this.id = id;
        }
    }

    @StampedeSafe(name = "product", ttl = "10m")
    Product find(long id) {
        return shelf.read(id);
    }

    @StampedeSafe(name = "product", ttl = "10m")
    Optional<Product> maybe(long id) {
        return Optional.ofNullable(find(id));
    }

    @StampedeSafe(name = "product", ttl = "10m", each = "ids")
    Map<Long, Product> findAll(Collection<Long> ids) {
        batches.add(List.copyOf(ids));
        Map<Long, Product> found = new HashMap<>();
        ids.forEach(id -> found.computeIfAbsent(id, shelf::read));
        return found;
    }

    @StampedeSafe(name = "product", ttl = "10m")
    CompletableFuture<Product> findLater(long id) {
        Product product = shelf.read(id);
        return futureEnds.thenApply(ended -> product);
    }

    @Evict(name = "product")
    void change(long id) {
        shelf.write(id);
        inWrite.run();
    }

    @Evict(name = "product", alsoBefore = true)
    void changeCarefully(long id) {
        inWrite.run();
        shelf.write(id);
    }

    @Evict(name = "product", each = "ids")
    void changeAll(List<Long> ids) {
        ids.forEach(shelf::write);
    }

    @Evict(name = "product")
    CompletableFuture<Product> changeLater(long id) {
        return futureEnds.thenApply(ended -> shelf.write(id));
    }

    @Evict(name = "product", allEntries = true)
    void changeEverything() {}

    @Evict(name = "product", allEntries = true, allTenants = true)
    void changeEverythingEverywhere() {}

    @WriteThrough(name = "product", key = "{id}")
    Product save(long id) {
        Product saved = id < 0 ? null : shelf.write(id);
        inWrite.run();
        return saved;
    }

    @WriteThrough(name = "product", key = "{result.id}")
    Product create(Supplier<Long> ids) {
        Product saved = shelf.write(ids.get());
        inWrite.run();
        return saved;
    }

    @StampedeSafe(name = "page", ttl = "10m", tags = "shop:{shop}")
    Product page(long shop, int number) {
        return shelf.read(shop);
    }

    @StampedeSafe(name = "summary", ttl = "10m", tags = "shop:{shop}", global = true)
    Product summary(long shop) {
        return shelf.read(shop);
    }

    @Evict(tags = "shop:{shop}")
    void changeShop(long shop) {
        shelf.write(shop);
    }

    @StampedeSafe(name = "impatient", ttl = "10m", maxWait = "100ms")
    Product impatient(long id) {
        return shelf.read(id);
    }

    @StampedeSafe(name = "strict", ttl = "10m", nullTtl = "0s", condition = "even", unless = "unfinished")
    Product strict(long id) {
        return shelf.read(id);
    }

    boolean even(long id) {
        return id % 2 == 0;
    }

    boolean unfinished(Product product) {
        return product != null && product.version() == 2;
    }

    @StampedeSafe(name = "checked", ttl = "10m")
    Product checked(long id) throws IOException {
        shelf.read(id);
        throw new IOException("disk");
    }

    @StampedeSafe(name = "brief", ttl = "50ms", staleIfError = "10m")
    Product brief(long id) {
        return shelf.read(id);
    }

    @StampedeSafe(name = "loose", ttl = "10m")
    Map<String, Object> loose(long id) {
        shelf.read(id);
        return Map.of("thread", Thread.currentThread());
    }

    @StampedeSafe(name = "near", ttl = "10m", local = "5m", tags = "shop:{id}")
    Product near(long id) {
        return shelf.read(id);
    }

    @StampedeSafe(name = "nearby", ttl = "10m", local = "300ms")
    Product nearby(long id) {
        return shelf.read(id);
    }

    @StampedeSafe(name = "nearList", ttl = "10m", local = "5m")
    List<Product> nearList(long id) {
        return new ArrayList<>(List.of(shelf.read(id)));
    }

    @StampedeSafe(name = "onNear", ttl = "10m")
    Product builtOnNear(long id) {
        return near(id);
    }

    @DistributedLock(name = "near", key = "{id}")
    Product nearUnderLock(long id) {
        return near(id);
    }

    @StampedeSafe(name = "guarded", ttl = "10m")
    @DistributedLock(name = "guarded", key = "{id}", maxWait = "0s", fallback = "placeholder")
    Product guarded(long id) {
        return shelf.read(id);
    }

    @StampedeSafe(name = "onGuarded", ttl = "10m")
    Product builtOnGuarded(long id) {
        return guarded(id);
    }

    @StampedeSafe(name = "capped", ttl = "10m", maxWait = "300ms", fallback = "placeholder")
    Product capped(long id) {
        return shelf.read(id);
    }

    Product placeholder(long id) {
        return new Product(id, 0);
    }

    // With this beta every hit is due for a refresh.
    @StampedeSafe(name = "eager", ttl = "10m")
    @EarlyRefresh(beta = 1e15)
    Product eager(long id) {
        return shelf.read(id);
    }

    @StampedeSafe(name = "eagerQuery", ttl = "10m")
    @EarlyRefresh(beta = 1e15)
    Product eagerBy(Query query) {
        return shelf.read(query.id);
    }

    @StampedeSafe(name = "eagerRegion", ttl = "10m")
    @EarlyRefresh(beta = 1e15)
    @CacheKey("{region()}:{id}")
    String eagerInRegion(long id) {
        return region() + shelf.read(id).version();
    }

    String region() {
        return REGION.get();
    }

    @StampedeSafe(name = "calm", ttl = "10m")
    @EarlyRefresh
    Product calm(long id) {
        return shelf.read(id);
    }

    @StampedeSafe(name = "queryLater", ttl = "10m")
    CompletableFuture<Product> queryLater(Query query) {
        return CompletableFuture.completedFuture(shelf.read(query.id));
    }
}

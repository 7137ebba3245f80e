package dev.corral.tests.failures;

import dev.corral.HeldLock;
import dev.corral.annotations.Algorithm;
import dev.corral.annotations.DistributedLock;
import dev.corral.annotations.EarlyRefresh;
import dev.corral.annotations.Evict;
import dev.corral.annotations.RateLimited;
import dev.corral.annotations.StampedeSafe;
import dev.corral.annotations.WhenDown;
import dev.corral.annotations.WriteThrough;
import java.util.Collection;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;

/** One method for each feature, over a map that stands for the database. */
public class Shop {
    private final Map<String, Integer> database = new ConcurrentHashMap<>();
    private final AtomicInteger loads = new AtomicInteger();
    private volatile Runnable duringLoad = () -> {};

    @StampedeSafe(name = "price", ttl = "10m", tags = "prices")
    public int price(String item) {
        return load(item);
    }

    @StampedeSafe(name = "price", ttl = "10m", tags = "prices", each = "items")
    public Map<String, Integer> prices(Collection<String> items) {
        return items.stream().collect(Collectors.toMap(item -> item, this::load));
    }

    @StampedeSafe(name = "near", ttl = "10m", local = "5m")
    public int nearPrice(String item) {
        return load(item);
    }

    /** So eager that every hit asks for a refresh. */
    @StampedeSafe(name = "eager", ttl = "10m")
    @EarlyRefresh(beta = 1e12)
    public int eagerPrice(String item) {
        return load(item);
    }

    @Evict(name = "price", key = "{item}")
    @Evict(name = "near", key = "{item}")
    public void reprice(String item, int price) {
        database.put(item, price);
    }

    @Evict(name = "price", key = "{item}")
    public void discontinue(String item) {
        database.remove(item);
    }

    @WriteThrough(name = "price", key = "{item}")
    public int publish(String item, int price) {
        database.put(item, price);
        return price;
    }

    @Evict(tags = "prices")
    public void evictByTag() {}

    @Evict(name = "price", allEntries = true)
    public void evictAll() {}

    /** Returns the fencing token. */
    @DistributedLock(name = "stock", key = "{item}", maxWait = "50s", lease = "5m")
    public long locked(String item, Runnable work) {
        work.run();
        HeldLock.current().ensureHeld();
        return HeldLock.current().fencingToken();
    }

    @DistributedLock(name = "report", skipIfHeld = true, holdAtLeast = "1m")
    public void report(Runnable work) {
        work.run();
    }

    @RateLimited(name = "orders", key = "{customer}", limit = 3, per = "1h")
    public void order(String customer) {}

    @RateLimited(name = "logins", key = "{user}", limit = 1, per = "1h", whenDown = WhenDown.ALLOW)
    @RateLimited(
            name = "daily",
            limit = 1_000,
            per = "1d",
            algorithm = Algorithm.FIXED_WINDOW,
            whenDown = WhenDown.ALLOW)
    @RateLimited(
            name = "burst",
            limit = 1_000,
            per = "1s",
            algorithm = Algorithm.TOKEN_BUCKET,
            whenDown = WhenDown.ALLOW)
    public void logIn(String user) {}

    /** Changes the database behind the cache's back. */
    public void set(String item, int price) {
        database.put(item, price);
    }

    public int loads() {
        return loads.get();
    }

    public void duringLoad(Runnable work) {
        duringLoad = work;
    }

    private int load(String item) {
        int price = database.getOrDefault(item, 1);
        loads.incrementAndGet();
        duringLoad.run();
        return price;
    }
}

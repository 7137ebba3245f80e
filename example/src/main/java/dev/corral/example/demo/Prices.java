package dev.corral.example.demo;

import java.math.BigDecimal;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** Raises prices and reads them. Prices only rise, so one below the last finished write's is stale. */
final class Prices {
    private final Fleet fleet;
    private final AtomicInteger highest = new AtomicInteger(100);
    private final Map<Integer, Integer> written = new ConcurrentHashMap<>();

    Prices(Fleet fleet) {
        this.fleet = fleet;
    }

    /** For one writer at a time. */
    void raise(int caller, int product) {
        int price = highest.incrementAndGet();
        fleet.call(caller, "PUT /products/" + product + "/price?to=" + price);
        written.put(product, price);
    }

    boolean readsStale(int caller, int product) {
        int atLeast = written.getOrDefault(product, 0);
        return new BigDecimal(fleet.call(caller, "GET /products/" + product + "/price")).intValue() < atLeast;
    }
}

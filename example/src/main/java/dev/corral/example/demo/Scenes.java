package dev.corral.example.demo;

import dev.corral.example.shop.Bestsellers;
import dev.corral.testkit.Await;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToIntFunction;
import tools.jackson.databind.json.JsonMapper;

/** What the demo does to a fleet, and what it counts. */
final class Scenes {
    private static final int CROWD = 300;
    private static final int BUYERS = 150;
    private static final int STOCK = 20;
    private static final int LIMIT = 100;
    private static final int REPORT_SECONDS = 5;
    private static final Duration SLOW_QUERY = Duration.ofMillis(600);
    private static final Duration CHART_TTL = Duration.ofSeconds(5);

    /** Shortens the shop's minutes and hours to seconds. */
    static final Map<String, String> PROPERTIES = Map.of(
            "shop.report-cron", "*/" + REPORT_SECONDS + " * * * * *",
            "corral.locks.sales-report.hold-at-least", (REPORT_SECONDS - 1) + "s",
            "corral.caches.bestsellers.ttl", CHART_TTL.toSeconds() + "s");

    /** One row of the demo's table. */
    record Scene(String title, int expected, ToIntFunction<Fleet> count) {}

    static final List<Scene> ALL = List.of(
            new Scene("Database loads for " + CROWD + " simultaneous misses", 1, Scenes::stampede),
            new Scene("Items oversold, " + BUYERS + " buyers for " + STOCK, 0, Scenes::flashSale),
            new Scene("Calls admitted of " + CROWD + ", limit " + LIMIT, LIMIT, Scenes::flood),
            new Scene("Stale reads after a write", 0, Scenes::staleReads),
            new Scene("Callers slowed by a query, over two expiries", 0, Scenes::expiry),
            new Scene("Runs of a scheduled job, per tick", 1, Scenes::scheduledJob));

    private Scenes() {}

    private static int stampede(Fleet fleet) {
        // A JVM's first requests are slow enough to spread the crowd out.
        fleet.burst(CROWD, "GET /products/1/price", 200);
        Database.PRODUCTS.reset(Duration.ZERO);
        Database.PRODUCTS.stall(Duration.ofSeconds(3));
        fleet.burst(CROWD, "GET /products/100/price", 200);
        return Database.PRODUCTS.queries();
    }

    private static int flashSale(Fleet fleet) {
        fleet.burst(Fleet.SIZE, "POST /customers/early/purchases?product=2", 200);
        Database.STOCK.reset(Duration.ofMillis(2));
        fleet.burst(BUYERS, "POST /customers/anyone/purchases?product=7", 200, 410);
        return fleet.database().count("SELECT COUNT(*) FROM purchase WHERE product_id = 7") - STOCK;
    }

    private static int flood(Fleet fleet) {
        return fleet.burst(CROWD, "POST /coupons", 200, 429);
    }

    private static int staleReads(Fleet fleet) {
        int product = 200;
        Prices prices = new Prices(fleet);
        AtomicInteger stale = new AtomicInteger();
        Database.PRODUCTS.reset(Duration.ofMillis(10));
        Traffic readers = new Traffic(
                6, Duration.ofMillis(5), caller -> stale.addAndGet(prices.readsStale(caller, product) ? 1 : 0));
        try (readers) {
            for (int write = 0; write < 60; write++) {
                prices.raise(write, product);
                stale.addAndGet(prices.readsStale(write + 1, product) ? 1 : 0);
            }
        }
        return stale.get();
    }

    private static int expiry(Fleet fleet) {
        Database.PURCHASES.reset(SLOW_QUERY);
        fleet.burst(Fleet.SIZE, "GET /bestsellers", 200);
        AtomicInteger slowed = new AtomicInteger();
        Traffic visitors =
                new Traffic(6, Duration.ofMillis(30), caller -> slowed.addAndGet(waitsForQuery(fleet, caller) ? 1 : 0));
        try (visitors) {
            Await.pause(CHART_TTL.multipliedBy(2).plusSeconds(1));
        }
        if (Database.PURCHASES.queries() < 3) {
            throw new IllegalStateException("The chart outlived its TTL");
        }
        return slowed.get();
    }

    /** A call that is slow only because the machine is busy gets a chart that was there before it began. */
    private static boolean waitsForQuery(Fleet fleet, int caller) {
        Instant start = Instant.now();
        Bestsellers.Chart chart =
                JsonMapper.shared().readValue(fleet.call(caller, "GET /bestsellers"), Bestsellers.Chart.class);
        return chart.computedAt().isAfter(start.plus(SLOW_QUERY.dividedBy(2)));
    }

    /** Counts the last tick that is over. It fell in the scene before this one. */
    private static int scheduledJob(Fleet fleet) {
        Instant end = Instant.ofEpochSecond(Instant.now().getEpochSecond() / REPORT_SECONDS * REPORT_SECONDS);
        return fleet.database()
                .count(
                        "SELECT COUNT(*) FROM sales_report WHERE written_at >= ? AND written_at < ?",
                        end.minusSeconds(REPORT_SECONDS).atOffset(ZoneOffset.UTC),
                        end.atOffset(ZoneOffset.UTC));
    }
}

package dev.corral.example.demo;

import dev.corral.testkit.Await;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;

/** One fault, under a load of cached reads and of writes that change what they read. */
final class Trial {
    /** How soon after Redis is back service must be normal. */
    static final Duration RECOVERY = Duration.ofSeconds(5);

    private static final int PRODUCTS = 100;
    /** Twice as many per JVM as may load at once, so that the cap has something to hold back. */
    private static final int READERS = 16 * Fleet.SIZE;

    private final Fleet fleet;
    private final Prices prices;
    private final Fault fault;
    private final AtomicInteger calls = new AtomicInteger();
    private final AtomicInteger failed = new AtomicInteger();
    private final AtomicInteger stale = new AtomicInteger();
    private final AtomicLong slowestNanos = new AtomicLong();

    /**
     * What a trial measured.
     *
     * @param peakQueries counts the one writer's query too
     * @param forgotten reads that were still stale once service had to be normal
     */
    record Outcome(
            int calls, int failed, Duration slowest, int peakQueries, int stale, long forgotten, Duration recovery) {}

    Trial(Fleet fleet, Prices prices, Fault fault) {
        this.fleet = fleet;
        this.prices = prices;
        this.fault = fault;
    }

    /** Fills the cache, and runs every path once on every JVM. */
    static void warmUp(Fleet fleet, Prices prices) {
        for (int jvm = 0; jvm < Fleet.SIZE; jvm++) {
            prices.raise(jvm, 1);
            for (int product = 1; product <= PRODUCTS; product++) {
                prices.readsStale(jvm, product);
            }
            isNormal(fleet, jvm);
        }
    }

    Outcome run() {
        Database.PRODUCTS.reset(Duration.ofMillis(100));
        Duration recovery;
        Traffic readers = new Traffic(READERS, Duration.ofMillis(100), this::read);
        Traffic writer = new Traffic(1, Duration.ofMillis(20), this::write);
        try (readers;
                writer) {
            Await.pause(Duration.ofSeconds(2));
            fault.inflict().accept(fleet);
            long back = System.nanoTime();
            Await.until(
                    "service is normal",
                    () -> IntStream.range(0, fault.jvmsLeft()).allMatch(jvm -> isNormal(fleet, jvm)));
            recovery = Duration.ofNanos(System.nanoTime() - back);
            if (recovery.compareTo(RECOVERY) < 0) {
                Await.pause(RECOVERY.minus(recovery));
            }
        }
        int peak = Database.PRODUCTS.peak();
        Database.PRODUCTS.reset(Duration.ZERO);
        long forgotten = IntStream.range(0, PRODUCTS * fault.jvmsLeft())
                .filter(i -> prices.readsStale(i / PRODUCTS, 1 + i % PRODUCTS))
                .count();
        return new Outcome(
                calls.get(),
                failed.get(),
                Duration.ofNanos(slowestNanos.get()),
                peak,
                stale.get(),
                forgotten,
                recovery);
    }

    private void read(int caller) {
        measure(caller, () -> stale.addAndGet(prices.readsStale(caller, anyProduct()) ? 1 : 0));
    }

    private void write(int caller) {
        int jvm = ThreadLocalRandom.current().nextInt(fault.jvmsLeft());
        measure(jvm, () -> prices.raise(jvm, anyProduct()));
    }

    /** Calls to a JVM that is to be killed are made, so that it dies at work, but they are not counted. */
    private void measure(int caller, Runnable call) {
        boolean counted = caller % Fleet.SIZE < fault.jvmsLeft();
        long start = System.nanoTime();
        try {
            call.run();
        } catch (RuntimeException e) {
            if (counted && failed.getAndIncrement() == 0) {
                Console.progress("  First failure: " + e);
            }
        }
        if (counted) {
            calls.incrementAndGet();
            slowestNanos.accumulateAndGet(System.nanoTime() - start, Math::max);
        }
    }

    private static int anyProduct() {
        return ThreadLocalRandom.current().nextInt(1, PRODUCTS + 1);
    }

    /** Whether a JVM gets a lock, and answers from the cache: each load makes a chart with a new time. */
    private static boolean isNormal(Fleet fleet, int jvm) {
        return fleet.send(jvm, "POST /payments?giftCard=WELCOME&amount=1")
                                .join()
                                .statusCode()
                        == 200
                && fleet.call(jvm, "GET /bestsellers").equals(fleet.call(jvm, "GET /bestsellers"));
    }
}

package dev.corral.example.demo;

import dev.corral.testkit.Await;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;

/** Counts and slows the queries on one table, inside the database, where the shop cannot tell. */
final class Meter {
    private final AtomicInteger queries = new AtomicInteger();
    private final AtomicInteger running = new AtomicInteger();
    private final AtomicInteger peak = new AtomicInteger();
    private volatile Duration delay = Duration.ZERO;
    private volatile long stalledUntil = System.nanoTime();

    /** Starts counting anew, with each query taking this long. */
    void reset(Duration queryTime) {
        delay = queryTime;
        queries.set(0);
        peak.set(0);
    }

    /** Answers no query until this time has passed. */
    void stall(Duration time) {
        stalledUntil = System.nanoTime() + time.toNanos();
    }

    int queries() {
        return queries.get();
    }

    /** The most queries that ran at once. */
    int peak() {
        return peak.get();
    }

    void beforeQuery() {
        queries.incrementAndGet();
        peak.accumulateAndGet(running.incrementAndGet(), Math::max);
        try {
            Await.pause(delay.plusNanos(Math.max(0, stalledUntil - System.nanoTime())));
        } finally {
            running.decrementAndGet();
        }
    }
}

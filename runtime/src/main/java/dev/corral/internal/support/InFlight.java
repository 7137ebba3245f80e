package dev.corral.internal.support;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** Counts the work that shutdown waits for: held locks, loads, and writes whose evicts are still to come. */
public final class InFlight {
    private final AtomicInteger count = new AtomicInteger();

    public void enter() {
        count.incrementAndGet();
    }

    public void exit() {
        count.decrementAndGet();
    }

    /** Whether all work ended in time. */
    public boolean drain(Duration limit) {
        long deadline = System.nanoTime() + limit.toNanos();
        try {
            while (count.get() > 0 && System.nanoTime() - deadline < 0) {
                TimeUnit.MILLISECONDS.sleep(5);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return count.get() == 0;
    }
}

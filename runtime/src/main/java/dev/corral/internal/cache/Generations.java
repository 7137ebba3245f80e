package dev.corral.internal.cache;

import dev.corral.internal.support.Signals;
import java.util.concurrent.atomic.AtomicIntegerArray;

/**
 * Counts the evicts that this JVM knows of, per key. Whoever notes the count before reading can tell later whether an
 * evict came between, in constant time and with no list of what a tag covers. Keys share counters, which only costs an
 * occasional extra read.
 */
final class Generations {
    private static final int COUNTERS = 1 << 16;

    private final AtomicIntegerArray counters = new AtomicIntegerArray(COUNTERS);
    private final Signals signals;
    private volatile long lastEvictNanos = System.nanoTime();

    Generations(Signals signals) {
        this.signals = signals;
    }

    void evicted(String key) {
        counters.incrementAndGet(counter(key));
        lastEvictNanos = System.nanoTime();
    }

    boolean anyEvictSince(long nanos) {
        return lastEvictNanos - nanos >= 0;
    }

    Mark mark(Slot slot) {
        return new Mark(slot.keys());
    }

    private static int counter(String key) {
        return (key.hashCode() * 0x9E3779B9) >>> 16;
    }

    /** The counts of an entry and its epochs at one moment. */
    final class Mark {
        final long nanos = System.nanoTime();
        private final int subscription = signals.subscription();
        private final int[] watched;
        final int sum;

        private Mark(String[] keys) {
            watched = new int[keys.length];
            for (int i = 0; i < keys.length; i++) {
                watched[i] = counter(keys[i]);
            }
            sum = sum();
        }

        /** Whether this JVM has seen no evict of the entry since, and would have heard of another JVM's. */
        boolean trusted() {
            return subscription != 0 && subscription == signals.subscription() && sum() == sum;
        }

        private int sum() {
            int total = 0;
            for (int counter : watched) {
                total += counters.get(counter);
            }
            return total;
        }
    }
}

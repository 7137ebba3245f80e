package dev.corral.internal.support;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets other threads run for a moment, in place of going to sleep.
 *
 * <p>With Redis on the same host, putting a thread to sleep and waking it costs more than the rest of a merged round
 * trip. So a caller first yields a few times, and on a busy machine its reply is often there by then. One or two callers
 * have nobody to yield to, and go on for as long as such a Redis takes to answer.
 *
 * <p>It stops by itself where it does not pay: when Redis is farther away, and beside threads that compute, since a
 * yield to one of those loses a whole time slice.
 */
public final class Yields {
    /** One for the JVM, since what it learns is about the processors that all runtimes share. */
    public static final Yields SHARED = new Yields(System::nanoTime, Thread::yield);

    static final int FEW = 8;
    static final int MOST_POLLERS = 2;
    static final long LONGEST_POLL_NANOS = TimeUnit.MICROSECONDS.toNanos(200);

    static final long NEAR_FOR_NANOS = TimeUnit.SECONDS.toNanos(5);
    static final long SLOW_NANOS = TimeUnit.MICROSECONDS.toNanos(1_500);

    private final LongSupplier nanoTime;
    private final Runnable giveWay;
    private final AtomicInteger waiting = new AtomicInteger();
    private final Rest afterSlowYield = new Rest(256, 8_192);
    private final Rest afterLateReply = new Rest(1, 1_024);
    private volatile long nearUntilNanos;

    Yields(LongSupplier nanoTime, Runnable giveWay) {
        this.nanoTime = nanoTime;
        this.giveWay = giveWay;
        this.nearUntilNanos = nanoTime.getAsLong();
    }

    /** A Redis that is as near as one on the same host has just answered. */
    public void nearRedisAnswered() {
        nearUntilNanos = nanoTime.getAsLong() + NEAR_FOR_NANOS;
    }

    /** {@link CompletableFuture#join}, for a reply that should come within a round trip. */
    public <T extends @Nullable Object> T join(CompletableFuture<T> reply) {
        if (reply.isDone() || distant(nanoTime.getAsLong()) || onVirtualThread()) {
            return reply.join();
        }
        waiting.incrementAndGet();
        try {
            if (!afterSlowYield.skipsOne()) {
                poll(reply);
            }
            return reply.join();
        } finally {
            waiting.decrementAndGet();
        }
    }

    /** Yields, where that pays. Tells whether another yield is worth trying. */
    public boolean once() {
        long before = nanoTime.getAsLong();
        if (afterSlowYield.lasts() || distant(before)) {
            return false;
        }
        giveWay.run();
        if (nanoTime.getAsLong() - before > SLOW_NANOS) {
            afterSlowYield.begin();
            return false;
        }
        return true;
    }

    private boolean distant(long now) {
        return now - nearUntilNanos >= 0;
    }

    /** It sleeps more cheaply than it yields. Java 17 lacks {@code isVirtual}, but JEP 444 names the group. */
    private static boolean onVirtualThread() {
        return Thread.currentThread().getThreadGroup().getName().equals("VirtualThreads");
    }

    private void poll(CompletableFuture<?> reply) {
        long start = nanoTime.getAsLong();
        for (int yields = 0; !reply.isDone(); yields++) {
            if (yields >= FEW) {
                if (waiting.get() > MOST_POLLERS || (yields == FEW && afterLateReply.skipsOne())) {
                    return;
                }
                if (nanoTime.getAsLong() - start > LONGEST_POLL_NANOS) {
                    afterLateReply.begin();
                    return;
                }
            }
            if (!once()) {
                return;
            }
        }
        afterSlowYield.forgive();
        afterLateReply.forgive();
    }

    /**
     * A pause that doubles when it is needed again soon. It counts waits and not time, so that a quiet application is
     * spared as a busy one is. A lost update only shifts a guess.
     */
    private static final class Rest {
        private final int shortest;
        private final int longest;
        private volatile int left;
        private volatile int last;

        Rest(int shortest, int longest) {
            this.shortest = shortest;
            this.longest = longest;
        }

        void begin() {
            if (!lasts()) {
                int next = Math.min(longest, Math.max(shortest, 2 * last));
                last = next;
                left = next;
            }
        }

        boolean lasts() {
            return left > 0;
        }

        boolean skipsOne() {
            int before = left;
            if (before > 0) {
                left = before - 1;
            }
            return before > 0;
        }

        void forgive() {
            int before = last;
            if (before > 0) {
                last = before - before / 32 - 1;
            }
        }
    }
}

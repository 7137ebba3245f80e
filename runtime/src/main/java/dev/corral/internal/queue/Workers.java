package dev.corral.internal.queue;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.MINUTES;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.corral.internal.call.Services;
import dev.corral.internal.queue.QueueStore.Next;
import dev.corral.internal.queue.QueueStore.Outcome;
import dev.corral.internal.support.Yields;
import java.util.UUID;
import java.util.concurrent.CompletionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * This JVM's workers for one queue. A worker runs calls while any is due and then ends. Each reply says whether a
 * further call is due, which starts one more worker, so a single wake-up spreads as far as the work does.
 */
final class Workers {
    private static final long RESEND_NANOS = MILLISECONDS.toNanos(200);

    private final QueueSettings queue;
    private final Services services;
    private final QueueStore store;
    private final QueueReport report;
    private final Delivery delivery;
    private final ThreadPoolExecutor threads;
    private final String tokenPrefix = Long.toHexString(UUID.randomUUID().getLeastSignificantBits()) + ".";
    private final AtomicLong tokens = new AtomicLong();
    private volatile boolean active;
    private int running;
    private boolean missedWakeUp;
    private long alarmNanos = System.nanoTime();

    Workers(QueueSettings queue, Services services, QueueStore store, QueueReport report, Delivery delivery) {
        this.queue = queue;
        this.services = services;
        this.store = store;
        this.report = report;
        this.delivery = delivery;
        int size = Math.max(queue.workers(), 1);
        // Its queue never holds more tasks than there are workers.
        this.threads = new ThreadPoolExecutor(
                size,
                size,
                1,
                MINUTES,
                new LinkedBlockingQueue<>(),
                services.background().threads("queue-" + queue.name()));
        threads.allowCoreThreadTimeOut(true);
    }

    boolean active() {
        return active;
    }

    synchronized void start() {
        active = queue.workers() > 0 && !threads.isShutdown();
    }

    /** Takes no more calls. Those that are running count as work in flight until they are settled. */
    synchronized void stop() {
        active = false;
    }

    /** Interrupts the calls that are still running. */
    void close() {
        synchronized (this) {
            stop();
            threads.shutdownNow();
        }
        try {
            threads.awaitTermination(2, SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    synchronized void wake() {
        if (active && running < queue.workers()) {
            running++;
            services.inFlight().enter();
            threads.execute(this::work);
        } else {
            missedWakeUp = true;
        }
    }

    /** Wakes a worker after this long, unless the poll or an earlier alarm comes first. Negative means never. */
    @SuppressWarnings("FutureReturnValueIgnored") // An alarm that is no longer needed costs one empty look.
    synchronized void wakeIn(long millis) {
        long now = System.nanoTime();
        long nanos = MILLISECONDS.toNanos(millis);
        if (millis == 0) {
            wake();
        } else if (millis > 0
                && nanos < QueueSettings.POLL.toNanos()
                && (alarmNanos - now <= 0 || nanos < alarmNanos - now)) {
            alarmNanos = now + nanos;
            services.background().after(nanos, this::wake);
        }
    }

    private void work() {
        try {
            Outcome last = null;
            do {
                last = settleAndRunNext(last);
                // A method may leave the flag set, which must not fail the next one.
                boolean unused = Thread.interrupted();
            } while (last != null);
        } finally {
            leave();
        }
    }

    /** Null when there was nothing to run. An outcome that the store does not take in time means a replay. */
    private @Nullable Outcome settleAndRunNext(@Nullable Outcome last) {
        long deadline = System.nanoTime() + queue.lease().toNanos();
        while (true) {
            long sent = System.nanoTime();
            Next next;
            try {
                next = Yields.SHARED.join(
                        store.next(queue, last, active ? tokenPrefix + tokens.incrementAndGet() : null));
            } catch (CompletionException e) {
                report.storeFailed(e);
                if (last == null || !active || sent - deadline >= 0) {
                    return null;
                }
                LockSupport.parkNanos(RESEND_NANOS);
                continue;
            }
            if (last != null && next.died()) {
                report.died(last.job());
            }
            wakeIn(next.waitMillis());
            return next.job() == null ? null : delivery.run(next.job(), sent);
        }
    }

    private synchronized void leave() {
        running--;
        if (missedWakeUp) {
            missedWakeUp = false;
            wake();
        }
        services.inFlight().exit();
    }
}

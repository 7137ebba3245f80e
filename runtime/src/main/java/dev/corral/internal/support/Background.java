package dev.corral.internal.support;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** One runtime's threads. All start on demand. */
public final class Background implements AutoCloseable {
    private static final int FUTURE_THREADS = 128;
    private static final int REFRESH_THREADS = 8;
    private static final int QUEUED_REFRESHES = 256;

    private final QuietLog failures = new QuietLog(Background.class);
    private final ClassLoader loader = Thread.currentThread().getContextClassLoader();
    private final ScheduledThreadPoolExecutor timer =
            new ScheduledThreadPoolExecutor(1, threads("timer"), new ThreadPoolExecutor.DiscardPolicy());
    private final ThreadPoolExecutor refreshes = new ThreadPoolExecutor(
            REFRESH_THREADS,
            REFRESH_THREADS,
            1,
            TimeUnit.MINUTES,
            new ArrayBlockingQueue<>(QUEUED_REFRESHES),
            threads("refresh"));
    // Fork-join adds a thread for each one that joins a future, so that nested cached futures cannot deadlock.
    private final ForkJoinPool futures = new ForkJoinPool(FUTURE_THREADS, this::futureThread, null, true);

    public Background() {
        timer.setRemoveOnCancelPolicy(true);
        refreshes.allowCoreThreadTimeOut(true);
    }

    /** Makes daemon threads named {@code corral-<job>-<n>}. */
    public ThreadFactory threads(String job) {
        AtomicInteger count = new AtomicInteger();
        return task -> {
            // No inherited thread-locals: they would pin the first caller's tenant or request to a pooled thread.
            Thread thread = new Thread(null, task, "corral-" + job + "-" + count.incrementAndGet(), 0, false);
            thread.setDaemon(true);
            thread.setContextClassLoader(loader);
            return thread;
        };
    }

    /** Runs a short task that never blocks, once. */
    public Future<?> after(long nanos, Runnable task) {
        return timer.schedule(reporting(task), nanos, TimeUnit.NANOSECONDS);
    }

    /** Runs a short task that never blocks, until the runtime closes. */
    @SuppressWarnings("FutureReturnValueIgnored") // The task reports its own failures.
    public void every(Duration period, Runnable task) {
        timer.scheduleWithFixedDelay(reporting(task), period.toNanos(), period.toNanos(), TimeUnit.NANOSECONDS);
    }

    /** Continues a call that returned a future. It always runs, since it may hold a lock or a lease. */
    public void resume(Runnable task) {
        try {
            futures.execute(task);
        } catch (RejectedExecutionException closed) {
            task.run();
        }
    }

    /** Runs a refresh, unless too many wait already. */
    public boolean offer(Runnable task) {
        try {
            refreshes.execute(reporting(task));
            return true;
        } catch (RejectedExecutionException full) {
            return false;
        }
    }

    @Override
    public void close() {
        List<ExecutorService> all = List.of(timer, refreshes, futures);
        all.forEach(ExecutorService::shutdownNow);
        try {
            for (ExecutorService executor : all) {
                executor.awaitTermination(2, TimeUnit.SECONDS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private Runnable reporting(Runnable task) {
        return () -> {
            try {
                task.run();
            } catch (RuntimeException | Error e) {
                failures.warn("A background task failed", e);
            }
        };
    }

    private ForkJoinWorkerThread futureThread(ForkJoinPool pool) {
        ForkJoinWorkerThread thread = new ForkJoinWorkerThread(pool) {};
        thread.setName("corral-future");
        thread.setContextClassLoader(loader);
        return thread;
    }
}

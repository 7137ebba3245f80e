package dev.corral.benchmarks.harness;

import com.sun.management.OperatingSystemMXBean;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicLong;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/** Some threads that each make one call after another, for a fixed time. */
public final class Round {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final OperatingSystemMXBean PROCESS =
            (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
    private static final AtomicLong WORKERS = new AtomicLong();

    /** Reading the clock would distort calls quicker than this, so only one in {@link #SAMPLE} of them is timed. */
    private static final long QUICK_NANOS = 5_000;

    private static final int SAMPLE = 61;

    private final Call call;
    private final CompletableFuture<Boolean> started = new CompletableFuture<>();
    private final CompletableFuture<Boolean> accounted = new CompletableFuture<>();
    private final CountDownLatch finished;
    private volatile boolean stopped;
    private volatile @Nullable Throwable failure;

    /**
     * What one round measured.
     *
     * @param bytes allocated by all of the JVM's threads, I/O threads included
     * @param cpuNanos used by all of them, likewise
     */
    public record Result(long calls, long nanos, long bytes, long cpuNanos, long originRuns, Histogram latency) {
        public double perSecond() {
            return calls * 1e9 / nanos;
        }
    }

    private Round(Call call, int threads) {
        this.call = call;
        finished = new CountDownLatch(threads);
    }

    public static Result run(Call call, int threads, ThreadFactory factory, Duration length) {
        Round round = new Round(call, threads);
        List<Worker> workers = new ArrayList<>();
        for (int thread = 0; thread < threads; thread++) {
            Worker worker = round.new Worker(thread);
            workers.add(worker);
            factory.newThread(worker).start();
        }
        try {
            return round.measure(workers, length);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("Interrupted during a round", e);
        } finally {
            round.stopped = true;
            round.accounted.complete(true);
        }
    }

    private Result measure(List<Worker> workers, Duration length) throws InterruptedException {
        Map<Long, Long> bytesBefore = allocated();
        long runsBefore = Origin.runs();
        long cpuBefore = PROCESS.getProcessCpuTime();
        long start = System.nanoTime();
        started.complete(true);
        Thread.sleep(length.toMillis());
        stopped = true;
        finished.await();
        long nanos = System.nanoTime() - start;
        long cpuNanos = PROCESS.getProcessCpuTime() - cpuBefore;
        long bytes = allocated().entrySet().stream()
                .mapToLong(thread -> thread.getValue() - bytesBefore.getOrDefault(thread.getKey(), 0L))
                .sum();
        if (failure != null) {
            throw new IllegalStateException("A call failed", failure);
        }
        Histogram latency = new Histogram(2);
        workers.forEach(worker -> latency.add(worker.latency));
        long calls = workers.stream().mapToLong(worker -> worker.calls).sum();
        return new Result(calls, nanos, bytes, cpuNanos, Origin.runs() - runsBefore, latency);
    }

    /** By thread, because the last round's threads may end during this one and take their counts with them. */
    private static Map<Long, Long> allocated() {
        Map<Long, Long> bytes = new HashMap<>();
        for (long thread : THREADS.getAllThreadIds()) {
            bytes.put(thread, THREADS.getThreadAllocatedBytes(thread));
        }
        bytes.values().removeIf(count -> count < 0);
        return bytes;
    }

    private final class Worker implements Runnable {
        private final int thread;
        private final Histogram latency = new Histogram(Duration.ofMinutes(10).toNanos(), 2);
        private long calls;

        Worker(int thread) {
            this.thread = thread;
        }

        @Override
        public void run() {
            started.join();
            try {
                calls = loop();
            } catch (Exception | Error e) {
                failure = e;
            } finally {
                finished.countDown();
            }
            // A thread's count of allocated bytes ends with it.
            accounted.join();
        }

        private long loop() throws Exception {
            // The odd stride starts each thread on another key; the high bits keep all numbers distinct.
            long first = WORKERS.incrementAndGet() * 4_000_000_037L;
            long n = first;
            do {
                long start = System.nanoTime();
                consume(call.run(thread, n++));
                long nanos = System.nanoTime() - start;
                latency.recordValue(nanos);
                for (int untimed = nanos < QUICK_NANOS ? SAMPLE - 1 : 0; untimed > 0; untimed--) {
                    consume(call.run(thread, n++));
                }
            } while (!stopped);
            return n - first;
        }

        /** The compiler cannot tell that this is never true, so it has to compute the result. */
        private void consume(@Nullable Object result) {
            if (result instanceof Round) {
                stopped = true;
            }
        }
    }
}

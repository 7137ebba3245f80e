package dev.corral.internal.redis.link;

import dev.corral.internal.support.Yields;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Has the requests from when their callers submit them until they end, which is within the timeout. */
final class Outbox {
    static final int MOST_PENDING = 200_000;

    // Ends a hold that no later caller ends. The I/O thread's timer is no finer than this.
    private static final long BACKSTOP_NANOS = TimeUnit.MILLISECONDS.toNanos(1);

    private final RedisEndpoint endpoint;
    private final Connector connector;
    private final Consumer<Request> route;
    private final BooleanSupplier flush;
    private final Queue<List<Request>> queue = new ConcurrentLinkedQueue<>();
    private final AtomicInteger pending = new AtomicInteger();
    private final Pacing pacing = new Pacing();
    private final AtomicBoolean awake = new AtomicBoolean();
    private final Runnable drain = this::drain;
    private volatile boolean closed;

    // Only the I/O thread uses these.
    private final Deque<Request> taken = new ArrayDeque<>();
    private boolean backstopSet;

    /**
     * Sends through two steps on the I/O thread.
     *
     * @param flush sends what was routed, and tells whether anything left
     */
    Outbox(RedisEndpoint endpoint, Connector connector, Consumer<Request> route, BooleanSupplier flush) {
        this.endpoint = endpoint;
        this.connector = connector;
        this.route = route;
        this.flush = flush;
    }

    /** Queues requests that leave in one flush. */
    void submit(List<Request> requests) {
        if (pending.get() >= MOST_PENDING) {
            Fault full = Fault.outage(endpoint, "has too many commands waiting for it");
            requests.forEach(request -> request.fail(full));
            return;
        }
        long now = System.nanoTime();
        for (Request request : requests) {
            request.queuedNanos = now;
        }
        pending.addAndGet(requests.size());
        queue.add(requests);
        if (closed) {
            refuseQueued();
        } else if (pacing.queued(requests.size(), now)) {
            wake();
        }
    }

    void wake() {
        if (!awake.get() && awake.compareAndSet(false, true)) {
            try {
                connector.loop().execute(drain);
            } catch (RejectedExecutionException stopped) {
                refuseQueued();
            }
        }
    }

    /** A connection has had all its replies. */
    void answered() {
        pacing.answered(System.nanoTime());
        stopHolding();
    }

    private void stopHolding() {
        pacing.endHold();
        if (!queue.isEmpty()) {
            wake();
        }
    }

    /** Fails the requests that were queued before this moment. */
    void expire(long queuedBeforeNanos) {
        int before = taken.size();
        for (Request request : taken) {
            if (!request.ended() && request.queuedNanos - queuedBeforeNanos < 0) {
                long millis = TimeUnit.NANOSECONDS.toMillis(connector.timeoutNanos());
                request.fail(Fault.outage(endpoint, "did not answer within " + millis + " ms"));
            }
        }
        taken.removeIf(Request::ended);
        pending.addAndGet(taken.size() - before);
    }

    /** Sends what is queued. Completes when all requests so far have ended. */
    CompletableFuture<Void> finish() {
        drain();
        return CompletableFuture.allOf(
                taken.stream().map(request -> request.result).toArray(CompletableFuture<?>[]::new));
    }

    /** Fails what is left, and whatever comes later. */
    void close() {
        closed = true;
        refuseQueued();
        taken.forEach(request -> request.fail(closedFault()));
    }

    private void drain() {
        if (pacing.expectsMore(pending.get())) {
            // Callers that were just answered may be waiting for this very processor, with their next request.
            Yields.SHARED.once();
        }
        pacing.taken();
        awake.set(false);
        int ended = 0;
        for (; !taken.isEmpty() && taken.getFirst().ended(); ended++) {
            taken.removeFirst();
        }
        pending.addAndGet(-ended);
        for (List<Request> requests = queue.poll(); requests != null; requests = queue.poll()) {
            for (Request request : requests) {
                taken.add(request);
                route.accept(request);
            }
        }
        if (flush.getAsBoolean() && pacing.flushed(taken.size(), System.nanoTime()) && !backstopSet) {
            backstopSet = true;
            connector.after(BACKSTOP_NANOS, this::backstop);
        }
    }

    private void backstop() {
        backstopSet = false;
        stopHolding();
    }

    private void refuseQueued() {
        for (List<Request> requests = queue.poll(); requests != null; requests = queue.poll()) {
            requests.forEach(request -> request.fail(closedFault()));
        }
    }

    private Fault closedFault() {
        return Fault.outage(endpoint, "is out of reach, as Corral has shut down");
    }
}

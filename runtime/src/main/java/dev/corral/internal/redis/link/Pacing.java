package dev.corral.internal.redis.link;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Decides when requests wait for company.
 *
 * <p>A request leaves at once unless several are in flight. Then it is held, and shares a command with the others that
 * were held. The hold ends when the replies arrive, or when as many are held as are in flight, so that Redis works on
 * one half of the callers while the other half runs. A distant Redis would keep requests waiting for its replies, so
 * they are held only when they come so thick that the next ones end the hold.
 *
 * <p>Callers use {@link #queued}, and the I/O thread the rest. Times are {@link System#nanoTime}'s.
 */
final class Pacing {
    /** Fewer requests than this do not repay a write, a read and Redis's waking up, if more can be had. */
    static final int WORTH_A_COMMAND = 8;

    static final int THICK = 64;
    static final long HOLD_NANOS = TimeUnit.MICROSECONDS.toNanos(250);

    private final AtomicInteger queued = new AtomicInteger();
    /** Zero while nothing is held. */
    private volatile int holdUntilQueued;

    private volatile long flushedNanos;
    private boolean near;

    /** Counts new requests, and tells whether the queue should leave now. */
    boolean queued(int requests, long now) {
        return queued.addAndGet(requests) >= holdUntilQueued || now - flushedNanos >= HOLD_NANOS;
    }

    /** Whether the queue is short beside all the requests of late, whose callers may be about to add to it. */
    boolean expectsMore(int recent) {
        int ready = queued.get();
        return ready < WORTH_A_COMMAND && recent > 2 * ready + 2;
    }

    /** The queue is being emptied. */
    void taken() {
        queued.set(0);
    }

    /** Commands have left. True if a hold begins, which needs a timer in case nothing else ends it. */
    boolean flushed(int inFlight, long now) {
        // A lone caller would pay for that timer on every call.
        boolean holds = inFlight > (near ? 1 : THICK);
        flushedNanos = now;
        holdUntilQueued = holds ? Math.max(WORTH_A_COMMAND, inFlight) : 0;
        return holds;
    }

    /** A connection has had all its replies. */
    void answered(long now) {
        near = now - flushedNanos < HOLD_NANOS;
    }

    void endHold() {
        holdUntilQueued = 0;
    }
}

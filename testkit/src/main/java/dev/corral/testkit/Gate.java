package dev.corral.testkit;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Holds threads at a chosen point, so that a test can force an interleaving. */
public final class Gate {
    private final Semaphore entered = new Semaphore(0);
    private final CountDownLatch released = new CountDownLatch(1);

    /**
     * Blocks until {@link #release()}. An interrupt leaves the flag set and ends in an unchecked exception caused by
     * the {@link InterruptedException}.
     */
    public void enter() {
        entered.release();
        try {
            if (!released.await(Await.TIMEOUT.toMillis(), TimeUnit.MILLISECONDS)) {
                throw new AssertionError("The gate was never released");
            }
        } catch (InterruptedException e) {
            throw Await.interrupted(e);
        }
    }

    public void awaitEntered() {
        awaitEntered(1);
    }

    /** Blocks until {@link #enter()} was called this many times in all. */
    public void awaitEntered(int times) {
        try {
            if (!entered.tryAcquire(times, Await.TIMEOUT.toMillis(), TimeUnit.MILLISECONDS)) {
                throw new AssertionError("The gate was entered " + entries() + " times, not " + times);
            }
            entered.release(times);
        } catch (InterruptedException e) {
            throw Await.interrupted(e);
        }
    }

    /** How often {@link #enter()} was called. */
    public int entries() {
        return entered.availablePermits();
    }

    /** Opens the gate for good. */
    public void release() {
        released.countDown();
    }
}

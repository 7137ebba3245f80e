package dev.corral.internal.support;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/** Repeats steps that give a lease up, until one works or the lease has run out anyway. */
@SuppressWarnings("FutureReturnValueIgnored") // The callback takes the failure as well as the value.
public final class Retries {
    private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    private final Background background;
    private final int most;
    private final AtomicInteger running = new AtomicInteger();

    /** Past the most steps at a time, further leases are left to run out. */
    public Retries(Background background, int most) {
        this.background = background;
        this.most = most;
    }

    /** Takes a step that does not block, and a {@link System#nanoTime}. */
    public void until(long expiryNanos, Supplier<CompletableFuture<?>> step) {
        if (running.incrementAndGet() <= most) {
            schedule(expiryNanos, step);
        } else {
            running.decrementAndGet();
        }
    }

    private void schedule(long expiryNanos, Supplier<CompletableFuture<?>> step) {
        background.after(
                PAUSE_NANOS,
                () -> step.get().whenComplete((done, failure) -> {
                    if (failure != null && System.nanoTime() - expiryNanos < 0) {
                        schedule(expiryNanos, step);
                    } else {
                        running.decrementAndGet();
                    }
                }));
    }
}

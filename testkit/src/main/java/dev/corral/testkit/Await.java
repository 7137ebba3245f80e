package dev.corral.testkit;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/** Polls for what happens in another process, where no latch reaches. */
public final class Await {
    /** Long enough for a busy machine: only a failing test waits it out. */
    public static final Duration TIMEOUT = Duration.ofSeconds(60);

    private Await() {}

    public static void until(String what, BooleanSupplier condition) {
        until(what, TIMEOUT, condition);
    }

    public static void until(String what, Duration timeout, BooleanSupplier condition) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - start > timeout.toNanos()) {
                throw new AssertionError("Waited " + timeout + " in vain until " + what);
            }
            pause(Duration.ofMillis(10));
        }
    }

    /** Sleeps, for the few cases where time itself is the subject. */
    public static void pause(Duration time) {
        try {
            Thread.sleep(time.toMillis());
        } catch (InterruptedException e) {
            throw interrupted(e);
        }
    }

    static IllegalStateException interrupted(InterruptedException cause) {
        Thread.currentThread().interrupt();
        return new IllegalStateException("Interrupted while waiting", cause);
    }
}

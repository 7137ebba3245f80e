package dev.corral.internal.tx;

import org.jspecify.annotations.Nullable;

/** When this thread's web request began. No open-in-view session is older than that. */
public final class RequestStart {
    private static final ThreadLocal<Long> NANOS = new ThreadLocal<>();

    private RequestStart() {}

    /** Marks the start, unless this is a dispatch within a request. Run the result at its end. */
    public static Runnable mark() {
        if (NANOS.get() != null) {
            return () -> {};
        }
        NANOS.set(System.nanoTime());
        return NANOS::remove;
    }

    static @Nullable Long nanos() {
        return NANOS.get();
    }
}

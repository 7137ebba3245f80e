package dev.corral.testkit;

import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** A tenant per thread. It has the methods of Corral's {@code TenantResolver}, which a test's subclass then names. */
public abstract class ThreadTenant {
    private static final ThreadLocal<@Nullable String> CURRENT = new ThreadLocal<>();

    /** Null for none. */
    public static void set(@Nullable String tenant) {
        CURRENT.set(tenant);
    }

    public static @Nullable String get() {
        return CURRENT.get();
    }

    public static void as(String tenant, Runnable work) {
        set(tenant);
        try {
            work.run();
        } finally {
            set(null);
        }
    }

    public @Nullable String currentTenant() {
        return get();
    }

    public <T> T callAs(String tenant, Callable<T> work) throws Exception {
        String before = get();
        set(tenant);
        try {
            return work.call();
        } finally {
            set(before);
        }
    }
}

package dev.corral.internal.scope;

import org.jspecify.annotations.Nullable;

/**
 * One locked method that a thread is running.
 *
 * @param lock its {@code HeldLock}, a type that this package cannot name without a cycle
 * @param outer the locked method around it
 */
public record LockScope(Object lock, @Nullable LockScope outer) implements AutoCloseable {
    private static final ThreadLocal<LockScope> INNERMOST = new ThreadLocal<>();

    public static @Nullable LockScope innermost() {
        return INNERMOST.get();
    }

    /** Makes the lock this thread's innermost, until the result is closed. */
    public static LockScope open(Object lock) {
        LockScope scope = new LockScope(lock, INNERMOST.get());
        INNERMOST.set(scope);
        return scope;
    }

    @Override
    public void close() {
        INNERMOST.set(outer);
    }
}

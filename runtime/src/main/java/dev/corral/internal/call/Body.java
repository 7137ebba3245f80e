package dev.corral.internal.call;

import org.jspecify.annotations.Nullable;

/** What lies inside Corral for one call: the method, and any advice around it. It may run twice, and on any thread. */
public interface Body {
    @Nullable
    Object run(@Nullable Object[] arguments) throws Throwable;

    /** False for a self-call that skips advice which a normal load has, and so may compute something else. */
    default boolean fillsCache() {
        return true;
    }

    /** Whether another thread would run the method with all the advice that this one does. */
    default boolean movable() {
        return true;
    }

    /** Whether the thread was started for this call, as by {@code @Async}, so that blocking it delays nobody. */
    default boolean ownsThread() {
        return false;
    }
}

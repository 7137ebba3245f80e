package dev.corral.internal.weave;

import java.lang.reflect.Method;

/** The advice on a bean's proxy, which a self-call goes without. */
public interface SkippedAdvice {
    /** For an object with no proxy. */
    SkippedAdvice NONE = new SkippedAdvice() {};

    /** Whether advice inside Corral could make a call through the proxy return something else. */
    default boolean mayChangeResult(Method method) {
        return false;
    }

    /** Whether the method relies on something, such as a transaction, that a self-call has only from its caller. */
    default boolean needsCallersThread(Method method) {
        return false;
    }
}

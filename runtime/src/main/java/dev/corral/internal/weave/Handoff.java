package dev.corral.internal.weave;

import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/**
 * Tells the woven advice that a proxy has already applied this call's annotations.
 *
 * <p>The proxy's innermost advice sets it, so it is on the right thread whatever the advice in between did. The woven
 * advice clears it while the method runs, so a recursive call gets its own annotations.
 */
public final class Handoff {
    private static final ThreadLocal<@Nullable Handoff> PENDING = new ThreadLocal<>();

    private final Object target;
    private final Method method;

    public Handoff(Object target, Method method) {
        this.target = target;
        this.method = method;
    }

    /** Runs the rest of a call with this hand-off pending, or with none. */
    public static @Nullable Object proceedWith(@Nullable Handoff handoff, Rest rest) throws Throwable {
        Handoff before = PENDING.get();
        PENDING.set(handoff);
        try {
            return rest.proceed();
        } finally {
            PENDING.set(before);
        }
    }

    static @Nullable Handoff pending() {
        return PENDING.get();
    }

    boolean isFor(@Nullable Object called, Method calledMethod) {
        return target == called && method.equals(calledMethod);
    }

    /** What is left of a call. */
    public interface Rest {
        @Nullable
        Object proceed() throws Throwable;
    }
}

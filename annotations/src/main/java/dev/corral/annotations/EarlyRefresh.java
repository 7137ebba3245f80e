package dev.corral.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Reloads a {@link StampedeSafe} entry shortly before it expires, so that callers of a busy key never wait for it. The
 * slower the load and the busier the key, the earlier the refresh.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface EarlyRefresh {
    /** Above 1 refreshes earlier, below 1 later. */
    double beta() default 1.0;

    /** Whether the refresh may leave the caller's thread. When false, the one chosen caller waits for it. */
    boolean background() default true;
}

package dev.corral.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Queues the call in Redis and returns. A worker on any JVM runs it later, at least once, so the method must be
 * idempotent and return {@code void}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface WriteBehind {
    /** Letters, digits, {@code .}, {@code -} and {@code _}. Names the queue. */
    String name();

    /** Calls with the same key run in order. When empty, all calls do. */
    String key() default "";

    /** Whether all tenants share it. */
    boolean global() default false;
}

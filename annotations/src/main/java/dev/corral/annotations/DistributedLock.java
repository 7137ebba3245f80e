package dev.corral.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Lets one caller at a time run the method, across all JVMs. The lock is held until the transaction or future ends. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface DistributedLock {
    /** Letters, digits, {@code .}, {@code -} and {@code _}. Methods that share a name exclude each other. */
    String name();

    /** A template such as {@code "{id}"}. When empty, one lock covers the whole method. */
    String key() default "";

    /** How long to wait for the lock before {@code LockUnavailableException} or the {@link #fallback}. */
    String maxWait() default "10s";

    /** How long a dead holder blocks others. It is renewed while the method runs. */
    String lease() default "30s";

    /** Neither waits nor runs when the lock is held. For scheduled jobs. */
    boolean skipIfHeld() default false;

    /** Keeps the lock at least this long after taking it, so that a short job does not run again on another JVM. */
    String holdAtLeast() default "";

    /** Gives the lock up this long after taking it, even if the method is stuck. */
    String holdAtMost() default "";

    /** A method of this class with the same signature, called in place of throwing {@code LockUnavailableException}. */
    String fallback() default "";

    /** Whether all tenants share it. */
    boolean global() default false;
}

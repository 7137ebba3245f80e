package dev.corral.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Caches the method's result in Redis. However many threads and JVMs miss one key, the method runs once.
 *
 * <p>The key is all the parameters, unless {@link CacheKey} says otherwise. Durations are written {@code 250ms},
 * {@code 30s}, {@code 10m}, {@code 2h}, {@code 1d} or in ISO-8601.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface StampedeSafe {
    /** Letters, digits, {@code .}, {@code -} and {@code _}. Methods that share a name share entries. */
    String name();

    /** The longest that an entry lives. */
    String ttl();

    /** The share of {@link #ttl} by which an entry's life is shortened at random, so that entries expire apart. */
    double jitter() default 0.1;

    /**
     * How long {@code null} and an empty {@code Optional} live: 30 s unless set, at most {@link #ttl}.
     * {@code "0s"} never stores them.
     */
    String nullTtl() default "";

    /** How long callers wait for a slow load before one more runs the method. The wait doubles each time. */
    String maxWait() default "10s";

    /** Also keeps entries in this JVM, for at most this long after Redis last confirmed them. */
    String local() default "";

    /** How long past its TTL a value may be served while the method throws. Never after an evict. */
    String staleIfError() default "";

    /** The collection parameter of a bulk method that returns a map. Each element gets an entry of its own. */
    String each() default "";

    /** Templates that group entries for {@link Evict#tags}. */
    String[] tags() default {};

    /** A boolean method over the arguments. When it returns false, the call goes around the cache. */
    String condition() default "";

    /** A boolean method over the result. When it returns true, the result is not stored. */
    String unless() default "";

    /**
     * A method of this class with the same signature, called in place of throwing {@code OriginOverloadedException}.
     */
    String fallback() default "";

    /** Whether all tenants share it. */
    boolean global() default false;
}

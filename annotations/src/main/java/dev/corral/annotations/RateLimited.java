package dev.corral.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Admits at most {@link #limit} calls {@link #per} period, across all JVMs. A call must pass every limit on its method.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@Repeatable(RateLimited.List.class)
public @interface RateLimited {
    /** Letters, digits, {@code .}, {@code -} and {@code _}. Methods that share a name share permits. */
    String name();

    /** A template such as {@code "{@clientIp}"}. When empty, one budget covers the whole method. */
    String key() default "";

    /** Permits per period. */
    long limit();

    /** The period. */
    String per();

    /** How permits are counted. */
    Algorithm algorithm() default Algorithm.SLIDING_WINDOW;

    /** The size of a {@link Algorithm#TOKEN_BUCKET}; {@link #limit} unless set. */
    long burst() default -1;

    /** Permits that a call takes: a number, or a placeholder such as {@code "{items.size}"}. */
    String cost() default "1";

    /** How long to wait for a permit before {@code RateLimitExceededException} or the {@link #fallback}. */
    String maxWait() default "0s";

    /** What to do without Redis. */
    WhenDown whenDown() default WhenDown.LOCAL;

    /**
     * A method of this class with the same signature, called in place of throwing {@code RateLimitExceededException}.
     */
    String fallback() default "";

    /** Whether all tenants share it. */
    boolean global() default false;

    /** Holds repeated annotations. */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.METHOD)
    @interface List {
        /** The annotations, in source order. */
        RateLimited[] value();
    }
}

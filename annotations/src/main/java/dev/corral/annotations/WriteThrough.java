package dev.corral.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Stores the method's result in a cache when the method succeeds; inside a transaction, when that commits. Evicts
 * instead when the result is null, or when anything else touched the key meanwhile.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@Repeatable(WriteThrough.List.class)
public @interface WriteThrough {
    /** The cache. */
    String name();

    /** The entry's key, which may use {@code {result.id}}. When empty, all the parameters. */
    String key() default "";

    /** The class that declares the cache, when it is not this one. */
    Class<?> declaredIn() default void.class;

    /** Holds repeated annotations. */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.METHOD)
    @interface List {
        /** The annotations, in source order. */
        WriteThrough[] value();
    }
}

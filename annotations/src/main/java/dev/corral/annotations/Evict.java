package dev.corral.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Removes cache entries when the method succeeds; inside a transaction, when that commits. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@Repeatable(Evict.List.class)
public @interface Evict {
    /** The cache. Leave it out when evicting by {@link #tags}. */
    String name() default "";

    /** The entry's key, which may use {@code {result.id}}. When empty, all the parameters. */
    String key() default "";

    /** A collection parameter: evicts one entry per element. */
    String each() default "";

    /** Evicts all the current tenant's entries in the cache. */
    boolean allEntries() default false;

    /** Evicts the current tenant's entries that have one of these tags, in every cache. */
    String[] tags() default {};

    /** Widens {@link #allEntries} or {@link #tags} to every tenant. */
    boolean allTenants() default false;

    /** Also evicts before the method runs. */
    boolean alsoBefore() default false;

    /** The class that declares the cache, when it is not this one. */
    Class<?> declaredIn() default void.class;

    /** Holds repeated annotations. */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.METHOD)
    @interface List {
        /** The annotations, in source order. */
        Evict[] value();
    }
}

package dev.corral.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * On a {@link StampedeSafe} method, its key. On a type, how that type is written into any key.
 *
 * <p>The compiler rejects a key that leaves an input out, unless {@link #ignore} names it. A type's template is
 * taken at its word: objects that agree in what it names are the same input, whatever else they hold.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.TYPE})
public @interface CacheKey {
    /** A template such as {@code "{query.shopId}:{page}"}. When empty, every input that is not ignored. */
    String value() default "";

    /**
     * Parameters or properties, such as {@code "query.requestId"}, that do not affect the result; or {@code "this"}.
     */
    String[] ignore() default {};
}

package dev.corral.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * On an interface method that returns {@code String}, generates a checked builder for one of the application's own
 * Redis keys or channels.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface RedisKey {
    /**
     * A template that starts with a name, such as {@code "ranking:{week}"}. {@code {{id}}} makes a Cluster hash tag.
     */
    String value();

    /** Whether all tenants share it. */
    boolean global() default false;
}

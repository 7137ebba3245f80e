package dev.corral.generated;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks what the processor wrote. Coverage and analysis tools know an annotation of this name and skip the class. */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Generated {
    /**
     * The parameter names of each cached method, as {@code find(long)id}. Class files need not keep them, and an evict
     * in another module cannot read the cache's templates without them.
     */
    String[] parameterNames() default {};
}

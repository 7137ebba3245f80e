package dev.corral.internal.cache;

import dev.corral.annotations.StampedeSafe;
import dev.corral.internal.call.DeclaredMethod;
import org.jspecify.annotations.Nullable;

/**
 * A method with {@link StampedeSafe}.
 *
 * @param each its bulk parameter, if it has one
 */
record CachedMethod(
        DeclaredMethod declared,
        StampedeSafe annotation,
        ResultType type,
        @Nullable Each each) {
    static CachedMethod of(DeclaredMethod declared, StampedeSafe annotation) {
        Each each = Each.of(declared, annotation.each());
        return new CachedMethod(declared, annotation, ResultType.of(declared.method(), each != null), each);
    }
}

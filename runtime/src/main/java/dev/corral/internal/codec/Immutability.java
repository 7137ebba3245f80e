package dev.corral.internal.codec;

import org.jspecify.annotations.Nullable;
import org.springframework.util.ClassUtils;

/** Tells whether an object can be changed, at any depth. A doubt counts as "it can". */
public final class Immutability {
    private Immutability() {}

    /** Whether one object that {@link ValueCodec#decode} just made may be handed to many callers. */
    public static boolean ofDecoded(@Nullable Object value) {
        return ofArgument(value);
    }

    /** Whether nobody, its maker included, can change this object. */
    public static boolean ofArgument(@Nullable Object value) {
        return value == null
                || value instanceof String
                || value instanceof Enum<?>
                || ClassUtils.isPrimitiveWrapper(value.getClass());
    }
}

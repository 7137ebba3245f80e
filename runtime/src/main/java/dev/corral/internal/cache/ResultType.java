package dev.corral.internal.cache;

import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;
import org.springframework.core.ResolvableType;
import org.springframework.util.ClassUtils;

/**
 * A method's result, taken apart so that methods which wrap one value type differently can share entries.
 *
 * @param result what the method returns, or its future completes with
 * @param value what is cached: without a bulk method's map or an {@code Optional}, and boxed
 */
record ResultType(Class<?> result, Type value, boolean optional) {
    static ResultType of(Method method, boolean bulk) {
        Type result = method.getGenericReturnType();
        if (CompletionStage.class.isAssignableFrom(method.getReturnType())) {
            result = lastArgument(result);
        }
        Type value = bulk ? lastArgument(result) : result;
        boolean optional = raw(value) == Optional.class;
        if (optional) {
            value = lastArgument(value);
        }
        return new ResultType(
                raw(result),
                value instanceof Class<?> plain ? ClassUtils.resolvePrimitiveIfNecessary(plain) : value,
                optional);
    }

    @Nullable
    Object wrap(@Nullable Object cached) {
        return optional ? Optional.ofNullable(cached) : cached;
    }

    @Nullable
    Object unwrap(@Nullable Object returned) {
        return optional && returned instanceof Optional<?> wrapped ? wrapped.orElse(null) : returned;
    }

    private static Type lastArgument(Type type) {
        if (!(type instanceof ParameterizedType generic)) {
            return Object.class;
        }
        Type last = generic.getActualTypeArguments()[generic.getActualTypeArguments().length - 1];
        return last instanceof WildcardType wildcard ? wildcard.getUpperBounds()[0] : last;
    }

    private static Class<?> raw(Type type) {
        return ResolvableType.forType(type).toClass();
    }
}

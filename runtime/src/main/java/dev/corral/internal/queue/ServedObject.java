package dev.corral.internal.queue;

import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;
import org.springframework.aop.support.AopUtils;

/** An object that the application handed over itself. */
record ServedObject(Object object) implements Receiver {
    @Override
    public Class<?> type() {
        return object.getClass();
    }

    @Override
    public void invoke(Method method, @Nullable Object[] arguments) throws Throwable {
        AopUtils.invokeJoinpointUsingReflection(object, method, arguments);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ServedObject served && served.object == object;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(object);
    }

    @Override
    public String toString() {
        return "an object of " + type().getName();
    }
}

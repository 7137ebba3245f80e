package dev.corral.internal.queue;

import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/** An object that workers can run queued calls on. Equal receivers stand for the same object. */
public interface Receiver {
    /** The object's class, known without making the object. */
    Class<?> type();

    /** Calls the method on this thread, and throws what it throws. */
    void invoke(Method method, @Nullable Object[] arguments) throws Throwable;
}

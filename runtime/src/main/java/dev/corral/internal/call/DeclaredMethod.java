package dev.corral.internal.call;

import dev.corral.generated.MethodDescription;
import java.lang.reflect.Method;
import java.util.concurrent.CompletionStage;

/** An annotated method, and the code generated for it. */
public record DeclaredMethod(Method method, MethodDescription description) {
    /** How messages name a method. */
    public static String label(Method method) {
        return method.getDeclaringClass().getName() + "." + method.getName();
    }

    public String label() {
        return label(method);
    }

    public boolean returnsFuture() {
        return CompletionStage.class.isAssignableFrom(method.getReturnType());
    }
}

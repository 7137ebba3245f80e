package dev.corral.internal.weave;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import org.springframework.aop.support.AopUtils;

/** The overrides that stand between callers of a class and one of the annotated methods that it inherits. */
public final class Overrides {
    private final List<Method> downwards = new ArrayList<>();

    public Overrides(Method annotated, Class<?> type) {
        downwards.add(annotated);
        if (AnnotatedMethods.virtual(annotated)) {
            for (Class<?> below = type;
                    below != null && annotated.getDeclaringClass().isAssignableFrom(below);
                    below = below.getSuperclass()) {
                Method runs = AopUtils.getMostSpecificMethod(annotated, below);
                if (!downwards.contains(runs)) {
                    downwards.add(1, runs);
                }
            }
        }
    }

    /** The method that a call runs first. */
    public Method entry() {
        return downwards.get(downwards.size() - 1);
    }

    public boolean any() {
        return downwards.size() > 1;
    }

    /** Whether every override calls {@code super}, so that a call ends in the annotated method. */
    public boolean reachAnnotated() {
        for (int i = 1; i < downwards.size(); i++) {
            if (!new CallsInClass(downwards.get(i).getDeclaringClass())
                    .callsSuper(downwards.get(i), downwards.get(i - 1))) {
                return false;
            }
        }
        return true;
    }

    /** Whether the class of the first override calls the annotated method through {@code super}, from anywhere. */
    boolean superIsCalled() {
        return any() && new CallsInClass(downwards.get(1).getDeclaringClass()).callsSuper(downwards.get(0));
    }

    /** Whether an override has an annotation of this type. */
    boolean restate(Class<?> annotationType) {
        return downwards.stream()
                .skip(1)
                .flatMap(override -> AnnotatedMethods.annotationsOn(override).stream())
                .anyMatch(annotationType::isInstance);
    }
}

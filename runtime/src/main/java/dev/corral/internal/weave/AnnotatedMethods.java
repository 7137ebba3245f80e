package dev.corral.internal.weave;

import dev.corral.annotations.StampedeSafe;
import dev.corral.internal.engine.Descriptions;
import java.lang.annotation.Annotation;
import java.lang.annotation.Repeatable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the methods that carry Corral's annotations. */
public final class AnnotatedMethods {
    private static final ClassValue<List<Method>> DECLARED = new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> type) {
            return withAnyAnnotation(type).stream()
                    .filter(Descriptions::annotated)
                    .sorted(Comparator.comparing(Method::toString))
                    .toList();
        }
    };

    private AnnotatedMethods() {}

    public static List<Method> declaredBy(Class<?> type) {
        return DECLARED.get(type);
    }

    /** None for a class whose methods name a missing type: Spring lets such a class be a bean, and so must Corral. */
    public static List<Method> withAnyAnnotation(Class<?> type) {
        try {
            return Arrays.stream(type.getDeclaredMethods())
                    .filter(method -> method.getDeclaredAnnotations().length > 0)
                    .toList();
        } catch (NoClassDefFoundError optionalDependency) {
            return List.of();
        }
    }

    /** Those of the type and its supertypes. */
    public static List<Method> within(Class<?> type) {
        return hierarchy(type).stream()
                .flatMap(owner -> declaredBy(owner).stream())
                .toList();
    }

    /** The type, its superclasses and then their interfaces, short of the JDK's own. */
    public static Set<Class<?>> hierarchy(Class<?> type) {
        Set<Class<?>> types = new LinkedHashSet<>();
        collect(type, types);
        return types;
    }

    /** The method's Corral annotations, with repeated ones unpacked. */
    public static List<Annotation> annotationsOn(Method method) {
        return Arrays.stream(method.getDeclaredAnnotations())
                .filter(found -> found.annotationType().getPackageName().equals(StampedeSafe.class.getPackageName()))
                .<Annotation>flatMap(found -> unpack(found, method))
                .toList();
    }

    public static boolean woven(Method method) {
        return method.isAnnotationPresent(Woven.class);
    }

    public static boolean isAbstract(Method method) {
        return Modifier.isAbstract(method.getModifiers());
    }

    /** Whether a subclass or a proxy can see calls of the method. */
    public static boolean virtual(Method method) {
        return (method.getModifiers() & (Modifier.PRIVATE | Modifier.STATIC)) == 0;
    }

    private static Stream<? extends Annotation> unpack(Annotation annotation, Method method) {
        Class<?> outer = annotation.annotationType().getDeclaringClass();
        return outer != null && outer.isAnnotationPresent(Repeatable.class)
                ? Arrays.stream(method.getAnnotationsByType(outer.asSubclass(Annotation.class)))
                : Stream.of(annotation);
    }

    private static void collect(@Nullable Class<?> type, Set<Class<?>> types) {
        if (type != null && type.getClassLoader() != null && !mock(type) && types.add(type)) {
            collect(type.getSuperclass(), types);
            for (Class<?> implemented : type.getInterfaces()) {
                collect(implemented, types);
            }
        }
    }

    /** A mock copies the annotations of the methods that it replaces, and must get none of their effects. */
    private static boolean mock(Class<?> type) {
        return Arrays.stream(type.getInterfaces())
                .anyMatch(marker -> marker.getName().startsWith("org.mockito."));
    }
}

package dev.corral.internal.engine;

import dev.corral.CorralSetupException;
import dev.corral.annotations.CacheKey;
import dev.corral.annotations.DistributedLock;
import dev.corral.annotations.Evict;
import dev.corral.annotations.RateLimited;
import dev.corral.annotations.StampedeSafe;
import dev.corral.annotations.WriteBehind;
import dev.corral.annotations.WriteThrough;
import dev.corral.generated.ClassDescription;
import dev.corral.generated.MethodDescription;
import dev.corral.internal.call.DeclaredMethod;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Pairs a class's annotated methods with the code that the processor generated for them. */
public final class Descriptions {
    private static final List<Class<? extends Annotation>> ACTING = List.of(
            StampedeSafe.class,
            DistributedLock.class,
            RateLimited.class,
            RateLimited.List.class,
            Evict.class,
            Evict.List.class,
            WriteThrough.class,
            WriteThrough.List.class,
            WriteBehind.class);
    private static final String ADD_PROCESSOR = """
            Compile it with corral-processor on the processor path, and without -proc:none.
            Maven, in maven-compiler-plugin's <configuration>:
              <annotationProcessorPaths><path><groupId>dev.corral</groupId><artifactId>corral-processor</artifactId>\
            <version>0.1.0-SNAPSHOT</version></path></annotationProcessorPaths>
            Gradle:
              annotationProcessor("dev.corral:corral-processor:0.1.0-SNAPSHOT")""";

    private Descriptions() {}

    /** Whether the method itself carries an annotation that acts on its calls. */
    public static boolean annotated(Method method) {
        return !method.isSynthetic() && ACTING.stream().anyMatch(method::isAnnotationPresent);
    }

    /** The annotated methods that the class declares, in a fixed order. */
    static List<DeclaredMethod> of(Class<?> type) {
        List<Method> methods = Arrays.stream(type.getDeclaredMethods())
                .filter(Descriptions::annotated)
                .sorted(Comparator.comparing(Descriptions::signature))
                .toList();
        if (methods.isEmpty()) {
            return List.of();
        }
        Map<String, MethodDescription> generated = new HashMap<>();
        describe(type).forEach(description -> generated.put(description.signature(), description));
        List<DeclaredMethod> declared = new ArrayList<>();
        for (Method method : methods) {
            MethodDescription description = generated.get(signature(method));
            if (description == null || !description.templates().containsAll(templates(method))) {
                throw new CorralSetupException(
                        DeclaredMethod.label(method) + " changed after Corral's annotation processor last saw it.",
                        ADD_PROCESSOR);
            }
            declared.add(new DeclaredMethod(method, description));
        }
        return declared;
    }

    private static List<MethodDescription> describe(Class<?> type) {
        try {
            return load(type).methods();
        } catch (IllegalStateException outdated) {
            throw new CorralSetupException(
                    "The code generated for " + type.getName() + " is out of date.",
                    String.valueOf(outdated.getMessage()),
                    outdated);
        } catch (LinkageError otherVersion) {
            throw new CorralSetupException(
                    "The code generated for " + type.getName() + " does not fit this version of Corral.",
                    "Rebuild its module from clean, with corral-processor of the same version as corral-runtime.",
                    otherVersion);
        }
    }

    private static ClassDescription load(Class<?> type) {
        try {
            return Class.forName(ClassDescription.nameFor(type.getName()), true, type.getClassLoader())
                    .asSubclass(ClassDescription.class)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new CorralSetupException(
                    type.getName() + " has Corral annotations but was not processed.",
                    type.getCanonicalName() == null
                            ? "A processor cannot see a local or anonymous class: make it a top-level or member class."
                            : ADD_PROCESSOR,
                    e);
        }
    }

    private static String signature(Method method) {
        return Arrays.stream(method.getParameterTypes())
                .map(Class::getTypeName)
                .collect(Collectors.joining(",", method.getName() + "(", ")"));
    }

    private static List<String> templates(Method method) {
        List<String> templates = new ArrayList<>();
        for (CacheKey key : method.getAnnotationsByType(CacheKey.class)) {
            templates.add(key.value());
        }
        for (StampedeSafe cache : method.getAnnotationsByType(StampedeSafe.class)) {
            templates.addAll(List.of(cache.tags()));
        }
        for (Evict evict : method.getAnnotationsByType(Evict.class)) {
            templates.add(evict.key());
            templates.addAll(List.of(evict.tags()));
        }
        for (WriteThrough write : method.getAnnotationsByType(WriteThrough.class)) {
            templates.add(write.key());
        }
        for (WriteBehind queue : method.getAnnotationsByType(WriteBehind.class)) {
            templates.add(queue.key());
        }
        for (DistributedLock lock : method.getAnnotationsByType(DistributedLock.class)) {
            templates.add(lock.key());
        }
        for (RateLimited limit : method.getAnnotationsByType(RateLimited.class)) {
            templates.add(limit.key());
            templates.add(limit.cost().equals("1") ? "" : limit.cost());
        }
        templates.removeIf(String::isBlank);
        return templates;
    }
}

package dev.corral.internal.spring.beans;

import dev.corral.CorralSetupException;
import dev.corral.annotations.StampedeSafe;
import dev.corral.internal.call.DeclaredMethod;
import dev.corral.internal.weave.AnnotatedMethods;
import java.lang.reflect.Method;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.cache.annotation.SpringCacheAnnotationParser;
import org.springframework.cache.interceptor.CacheOperation;

/** Stops start-up on a half-finished move from Spring's cache, whose evicts would never reach Corral's entries. */
final class SpringCacheCheck {
    private static final SpringCacheAnnotationParser PARSER = new SpringCacheAnnotationParser();

    private SpringCacheCheck() {}

    static void run(List<Class<?>> beanTypes, List<DeclaredMethod> declared) {
        Set<String> caches = declared.stream()
                .flatMap(method -> Stream.ofNullable(method.method().getAnnotation(StampedeSafe.class)))
                .map(StampedeSafe::name)
                .collect(Collectors.toSet());
        if (!caches.isEmpty()) {
            beanTypes.stream()
                    .flatMap(type -> AnnotatedMethods.hierarchy(type).stream())
                    .distinct()
                    .forEach(type -> check(type, caches));
        }
    }

    private static void check(Class<?> type, Set<String> caches) {
        reject(PARSER.parseCacheAnnotations(type), type.getName(), caches);
        for (Method method : AnnotatedMethods.withAnyAnnotation(type)) {
            reject(PARSER.parseCacheAnnotations(method), DeclaredMethod.label(method), caches);
        }
    }

    private static void reject(@Nullable Collection<CacheOperation> operations, String place, Set<String> caches) {
        Stream.ofNullable(operations)
                .flatMap(Collection::stream)
                .flatMap(operation -> operation.getCacheNames().stream())
                .filter(caches::contains)
                .findFirst()
                .ifPresent(name -> {
                    throw new CorralSetupException(
                            place + " names cache '" + name
                                    + "' in a Spring cache annotation, but that cache is Corral's,"
                                    + " and Spring's annotations do not reach it.",
                            "Replace @Cacheable with @StampedeSafe, @CachePut with @WriteThrough, and @CacheEvict with\n"
                                    + "  @Evict(name = \"" + name + "\", key = \"...\")");
                });
    }
}

package dev.corral.processor.check;

import dev.corral.annotations.StampedeSafe;
import dev.corral.processor.read.AnnotatedMethod;
import dev.corral.processor.read.Annotation;
import dev.corral.processor.read.MethodReader;
import dev.corral.processor.read.Mirrors;
import dev.corral.processor.report.Message;
import dev.corral.processor.report.Rejection;
import dev.corral.processor.report.Report;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Finds the caches that evicts and write-throughs aim at: in their own class, in {@code declaredIn}, or in a supertype.
 */
final class CacheDirectory {
    /**
     * The caches of one class and its supertypes.
     *
     * @param byName a name whose declarations are all faulty has an empty list; the fault is reported where it stands
     */
    record Shelf(TypeElement type, Map<String, List<Cache>> byName, boolean hasFaultyTags) {
        List<Cache> named(String name) throws Rejection {
            List<Cache> caches = byName.get(name);
            if (caches == null) {
                throw new Rejection(
                        Message.UNKNOWN_CACHE,
                        type.getSimpleName(),
                        name,
                        byName.isEmpty() ? "" : Report.suggest(name, byName.keySet()) + " ");
            }
            return caches;
        }
    }

    private final Context context;
    private final Map<TypeElement, Shelf> shelves = new HashMap<>();
    private final Set<TypeElement> withFaultyTags = new HashSet<>();
    private final Map<String, List<Cache>> own = new LinkedHashMap<>();

    CacheDirectory(Context context) {
        this.context = context;
    }

    /** Resolves a cache of the class that is being checked. All of them come before the first look-up. */
    Optional<Cache> declare(AnnotatedMethod method, Annotation annotation) {
        return declare(context, method, annotation, own);
    }

    Shelf shelfFor(Annotation annotation) throws Rejection {
        TypeMirror declaredIn = (TypeMirror) annotation.value("declaredIn");
        if (declaredIn.getKind() != TypeKind.VOID && declaredIn.getKind() != TypeKind.DECLARED) {
            throw new Rejection(Message.UNKNOWN_CACHE, declaredIn, annotation.string("name"), "");
        }
        return shelves.computeIfAbsent(
                declaredIn.getKind() == TypeKind.VOID ? context.type : Mirrors.elementOf(declaredIn), this::read);
    }

    private Shelf read(TypeElement type) {
        Map<String, List<Cache>> byName = new LinkedHashMap<>();
        for (TypeElement ancestor : context.mirrors.ancestors(type).values()) {
            if (!Mirrors.isJdk(ancestor.asType())) {
                declaredBy(ancestor)
                        .forEach((name, caches) -> byName.computeIfAbsent(name, unused -> new ArrayList<>())
                                .addAll(caches));
            }
        }
        return new Shelf(
                type, byName, context.mirrors.ancestors(type).values().stream().anyMatch(withFaultyTags::contains));
    }

    private Map<String, List<Cache>> declaredBy(TypeElement type) {
        if (type.equals(context.type)) {
            return own;
        }
        Context foreign = new Context(type, context.mirrors, new Report());
        Map<String, List<Cache>> byName = new LinkedHashMap<>();
        for (AnnotatedMethod method : MethodReader.read(type, context.mirrors)) {
            method.one(StampedeSafe.class).ifPresent(annotation -> declare(foreign, method, annotation, byName));
        }
        return byName;
    }

    private Optional<Cache> declare(
            Context home, AnnotatedMethod method, Annotation annotation, Map<String, List<Cache>> byName) {
        Optional<Cache> cache = new CacheKeyCheck(home, method, annotation).run();
        List<Cache> caches = byName.computeIfAbsent(annotation.string("name"), name -> new ArrayList<>());
        cache.ifPresent(caches::add);
        if (cache.map(resolved -> resolved.tags().size()).orElse(0)
                < annotation.strings("tags").size()) {
            withFaultyTags.add(home.type);
        }
        return cache;
    }
}

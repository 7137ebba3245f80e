package dev.corral.processor.read;

import dev.corral.generated.LockRules;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;

/** Finds Spring's annotations where Spring does: also on other annotations, and on what a method overrides. */
public final class SpringAnnotations {
    private static final List<String> ASYNC = List.of("org.springframework.scheduling.annotation.Async");

    private SpringAnnotations() {}

    public static boolean isScheduled(AnnotatedMethod method, Mirrors mirrors) {
        return inherits(method, LockRules.SCHEDULED, mirrors);
    }

    /** Whether the method or its class is {@code Async}. */
    public static boolean isAsync(AnnotatedMethod method, Mirrors mirrors) {
        return inherits(method, ASYNC, mirrors)
                || mirrors.ancestors(method.owner()).values().stream()
                        .anyMatch(type -> carries(type, ASYNC, new HashSet<>()));
    }

    private static boolean inherits(AnnotatedMethod method, List<String> names, Mirrors mirrors) {
        for (TypeElement ancestor : mirrors.ancestors(method.owner()).values()) {
            if (!ancestor.equals(method.owner()) && !Mirrors.isJdk(ancestor.asType())) {
                for (ExecutableElement other : ElementFilter.methodsIn(ancestor.getEnclosedElements())) {
                    if (mirrors.elements().overrides(method.element(), other, method.owner())
                            && carries(other, names, new HashSet<>())) {
                        return true;
                    }
                }
            }
        }
        return carries(method.element(), names, new HashSet<>());
    }

    private static boolean carries(Element element, List<String> names, Set<String> seen) {
        for (AnnotationMirror annotation : element.getAnnotationMirrors()) {
            String name = Mirrors.nameOf(annotation.getAnnotationType());
            boolean open = annotation.getAnnotationType().getKind() == TypeKind.DECLARED
                    && !Mirrors.isJdk(annotation.getAnnotationType())
                    && seen.add(name);
            if (names.contains(name)
                    || (open && carries(annotation.getAnnotationType().asElement(), names, seen))) {
                return true;
            }
        }
        return false;
    }
}

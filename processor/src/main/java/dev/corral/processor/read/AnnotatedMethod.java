package dev.corral.processor.read;

import dev.corral.processor.report.Place;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** A method with at least one of Corral's annotations, from source or from a class file. */
public record AnnotatedMethod(
        ExecutableElement element, String signature, List<String> parameterNames, List<Annotation> annotations) {
    public String name() {
        return element.getSimpleName().toString();
    }

    public TypeElement owner() {
        return Mirrors.ownerOf(element);
    }

    public boolean is(Modifier modifier) {
        return element.getModifiers().contains(modifier);
    }

    public TypeMirror parameterType(int position) {
        return element.getParameters().get(position).asType();
    }

    public Place parameterPlace(int position) {
        return Place.of(element.getParameters().get(position));
    }

    public List<Annotation> all(Class<?> type) {
        return annotations.stream()
                .filter(annotation -> annotation.type().equals(type.getName()))
                .toList();
    }

    public Optional<Annotation> one(Class<?> type) {
        return all(type).stream().findFirst();
    }

    public boolean has(String annotationType) {
        return annotations.stream().anyMatch(annotation -> annotation.type().equals(annotationType));
    }
}

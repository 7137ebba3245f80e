package dev.corral.processor.read;

import dev.corral.processor.report.Place;
import java.util.ArrayList;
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
        List<Annotation> all = new ArrayList<>();
        for (Annotation annotation : annotations) {
            if (annotation.is(type)) {
                all.add(annotation);
            }
        }
        return all;
    }

    public Optional<Annotation> one(Class<?> type) {
        List<Annotation> all = all(type);
        return all.isEmpty() ? Optional.empty() : Optional.of(all.get(0));
    }
}

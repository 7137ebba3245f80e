package dev.corral.processor.read;

import dev.corral.processor.report.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** One use of an annotation, with its attributes and their places in the source. */
public final class Annotation {
    private static final String CORRAL = "dev.corral.annotations.";

    private final String type;
    private final Element element;
    private final AnnotationMirror mirror;
    private final Map<String, AnnotationValue> stated = new HashMap<>();
    private final Map<String, ExecutableElement> attributes = new HashMap<>();

    private Annotation(Element element, AnnotationMirror mirror) {
        this.element = element;
        this.mirror = mirror;
        this.type = Mirrors.nameOf(mirror.getAnnotationType());
        mirror.getElementValues()
                .forEach((attribute, value) ->
                        stated.put(attribute.getSimpleName().toString(), value));
    }

    /** The element's annotations in source order, with Corral's repeated ones taken out of their containers. */
    public static List<Annotation> on(Element element) {
        List<Annotation> all = new ArrayList<>();
        for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
            Annotation annotation = new Annotation(element, mirror);
            if (annotation.isCorral() && annotation.type().endsWith(".List")) {
                all.addAll(annotation.nested("value"));
            } else {
                all.add(annotation);
            }
        }
        return all;
    }

    public static Optional<Annotation> find(Element element, String type) {
        for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
            if (Mirrors.nameOf(mirror.getAnnotationType()).equals(type)) {
                return Optional.of(new Annotation(element, mirror));
            }
        }
        return Optional.empty();
    }

    public static boolean hasCorral(Element element) {
        for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
            if (Mirrors.nameOf(mirror.getAnnotationType()).startsWith(CORRAL)) {
                return true;
            }
        }
        return false;
    }

    public String type() {
        return type;
    }

    public boolean is(Class<?> annotationType) {
        return type.equals(annotationType.getName());
    }

    public boolean isCorral() {
        return type.startsWith(CORRAL);
    }

    /** As a message names it: {@code @Evict}. */
    public String label() {
        return "@" + type.substring(type.lastIndexOf('.') + 1);
    }

    /** Whether the source gives this attribute a value. */
    public boolean states(String attribute) {
        return stated.containsKey(attribute);
    }

    /** Whether the attribute is off unless it is set. */
    public boolean isOptional(String attribute) {
        AnnotationValue fallback = defaultOf(attribute);
        return fallback != null && "".equals(fallback.getValue());
    }

    /** False while a constant or class that it names is not generated yet, or a required attribute is left out. */
    public boolean isResolved() {
        for (Map.Entry<String, ExecutableElement> attribute : attributes().entrySet()) {
            AnnotationValue value = stated.get(attribute.getKey());
            if (value == null
                    ? attribute.getValue().getDefaultValue() == null
                    : !isResolved(value, attribute.getValue().getReturnType())) {
                return false;
            }
        }
        return true;
    }

    public Object value(String attribute) {
        AnnotationValue value = stated.get(attribute);
        if (value == null) {
            value = defaultOf(attribute);
        }
        Object plain = Objects.requireNonNull(value).getValue();
        return plain instanceof VariableElement constant
                ? constant.getSimpleName().toString()
                : plain;
    }

    /** A string, or the name of an enum constant. */
    public String string(String attribute) {
        return (String) value(attribute);
    }

    public boolean flag(String attribute) {
        return (Boolean) value(attribute);
    }

    public Number number(String attribute) {
        return (Number) value(attribute);
    }

    public List<String> strings(String attribute) {
        List<String> strings = new ArrayList<>();
        for (AnnotationValue item : items(attribute)) {
            strings.add((String) item.getValue());
        }
        return strings;
    }

    public List<Annotation> nested(String attribute) {
        return items(attribute).stream()
                .filter(item -> item.getValue() instanceof AnnotationMirror)
                .map(item -> new Annotation(element, (AnnotationMirror) item.getValue()))
                .toList();
    }

    public Place place() {
        return new Place(element, mirror, null);
    }

    public Place place(String attribute) {
        return new Place(element, mirror, stated.get(attribute));
    }

    public Place place(String attribute, int index) {
        return new Place(element, mirror, items(attribute).get(index));
    }

    private @Nullable AnnotationValue defaultOf(String attribute) {
        ExecutableElement declared = attributes().get(attribute);
        return declared == null ? null : declared.getDefaultValue();
    }

    @SuppressWarnings("unchecked") // AnnotationValue promises it.
    private List<AnnotationValue> items(String attribute) {
        Object value = value(attribute);
        return value instanceof List<?> list
                ? (List<AnnotationValue>) list
                : List.of(Objects.requireNonNull(stated.get(attribute)));
    }

    /** Read once, because javac makes a new list of members each time that it is asked. */
    private Map<String, ExecutableElement> attributes() {
        if (attributes.isEmpty()) {
            for (Element member : mirror.getAnnotationType().asElement().getEnclosedElements()) {
                if (member.getKind() == ElementKind.METHOD) {
                    attributes.put(member.getSimpleName().toString(), (ExecutableElement) member);
                }
            }
        }
        return attributes;
    }

    private static boolean isResolved(AnnotationValue value, TypeMirror expected) {
        Object plain = value.getValue();
        if (plain instanceof List<?> list) {
            return expected instanceof ArrayType array
                    && list.stream().allMatch(item -> isResolved((AnnotationValue) item, array.getComponentType()));
        }
        if (plain instanceof TypeMirror type) {
            return type.getKind() != TypeKind.ERROR;
        }
        // Both compilers stand in a string for a value that they could not work out.
        return plain instanceof String text
                ? !text.equals("<error>") && expected.toString().startsWith("java.lang.String")
                : plain != null;
    }
}

package dev.corral.processor.keys;

import dev.corral.annotations.CacheKey;
import dev.corral.processor.read.Annotation;
import dev.corral.processor.read.Mirrors;
import dev.corral.processor.read.Properties;
import dev.corral.processor.read.Property;
import dev.corral.processor.read.Spelling;
import dev.corral.processor.read.Template;
import dev.corral.processor.read.TemplateParser;
import dev.corral.processor.read.Viewpoint;
import dev.corral.processor.report.Message;
import dev.corral.processor.report.Rejection;
import dev.corral.processor.report.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Follows names from a type to its properties and methods. */
public final class Paths {
    /** Where a path ended, and the source text of each step. */
    record End(List<String> accessors, TypeMirror type) {}

    /** The {@code CacheKey} that a type has or inherits; the template is empty when it only ignores. */
    record TypeKey(Optional<Template> template, List<String> ignored) {
        /** The one path that stands for the whole type, if that is all the template holds. */
        Optional<List<String>> alias() {
            return template.filter(key ->
                            key.isOnePlaceholder() && !key.placeholders().get(0).hashed())
                    .map(key -> key.placeholders().get(0).path());
        }
    }

    private final Mirrors mirrors;
    private final Viewpoint viewpoint;
    private final Properties properties;

    public Paths(Mirrors mirrors, Viewpoint viewpoint) {
        this.mirrors = mirrors;
        this.viewpoint = viewpoint;
        this.properties = new Properties(mirrors, viewpoint);
    }

    Map<String, Property> properties(TypeMirror type) {
        return properties.of(type);
    }

    /** Reads each step in turn. A step that ends in brackets calls a method. */
    End follow(TypeMirror root, List<String> steps, Object label) throws Rejection {
        List<String> accessors = new ArrayList<>();
        TypeMirror type = root;
        for (String step : steps) {
            TypeMirror owner = mirrors.upperBound(type);
            if (step.endsWith("()")) {
                type = mirrors.memberType(owner, method(Mirrors.elementOf(owner), step, label));
                accessors.add(step);
            } else {
                Property property = property(owner, step, label);
                if (property.accessor() == null) {
                    throw new Rejection(Message.UNREADABLE_PROPERTY, label, step, Spelling.of(owner));
                }
                accessors.add(property.accessor());
                type = property.type();
            }
            viewpoint.spell(owner);
        }
        return new End(accessors, type);
    }

    /** Checks that a path exists, whether or not generated code could read it. */
    public void requireProperties(TypeMirror root, List<String> steps, Object label) throws Rejection {
        TypeMirror type = root;
        for (String step : steps) {
            type = property(type, step, label).type();
        }
    }

    /** The method that a placeholder such as {@code {region()}} calls. */
    ExecutableElement method(TypeElement owner, String call, Object label) throws Rejection {
        String name = call.substring(0, call.length() - 2);
        List<ExecutableElement> candidates = mirrors.methods(owner).stream()
                .filter(method -> method.getParameters().isEmpty()
                        && (!Mirrors.isFromJdk(method)
                                || (owner.getKind() == ElementKind.ENUM
                                        && method.getSimpleName().contentEquals("name"))))
                .toList();
        ExecutableElement method = candidates.stream()
                .filter(candidate -> candidate.getSimpleName().contentEquals(name))
                .findFirst()
                .orElseThrow(() -> new Rejection(
                        Message.UNKNOWN_METHOD,
                        label,
                        owner.getSimpleName(),
                        name,
                        Report.suggest(
                                name,
                                candidates.stream()
                                        .map(candidate ->
                                                candidate.getSimpleName().toString())
                                        .toList())));
        if (!viewpoint.sees(method)) {
            throw new Rejection(
                    Message.UNFIT_METHOD,
                    label,
                    name,
                    "is hidden from generated code. Make it package-private or public");
        }
        if (method.getReturnType().getKind() == TypeKind.VOID) {
            throw new Rejection(Message.UNFIT_METHOD, label, name, "returns nothing. Return the value for the key");
        }
        if (mirrors.throwsChecked(method)) {
            throw new Rejection(
                    Message.UNFIT_METHOD, label, name, "throws a checked exception. Catch it inside the method");
        }
        return method;
    }

    /** A subclass inherits a key unless it adds state that the key would miss; an id misses nothing. */
    Optional<TypeKey> typeKey(TypeMirror type) throws Rejection {
        if (type.getKind() != TypeKind.DECLARED || Mirrors.isJdk(type)) {
            return Optional.empty();
        }
        TypeElement element = Mirrors.elementOf(type);
        for (TypeElement ancestor : mirrors.ancestors(element).values()) {
            Annotation annotation =
                    Annotation.find(ancestor, CacheKey.class.getName()).orElse(null);
            if (annotation != null && !annotation.isResolved()) {
                mirrors.unsettled().noteMissing("a value in @CacheKey on " + ancestor.getSimpleName());
            } else if (annotation != null) {
                String source = annotation.string("value");
                TypeKey key = new TypeKey(
                        source.isEmpty()
                                ? Optional.empty()
                                : Optional.of(TemplateParser.parse(source, TemplateParser.Dialect.TYPE)),
                        annotation.strings("ignore"));
                boolean applies = source.isEmpty()
                        || ancestor.getKind().isInterface()
                        || hasId(key)
                        || mirrors.fields(element).size()
                                == mirrors.fields(ancestor).size();
                return applies ? Optional.of(key) : Optional.empty();
            }
        }
        return Optional.empty();
    }

    static boolean hasId(TypeKey key) {
        return key.template().stream()
                .flatMap(template -> template.placeholders().stream())
                .anyMatch(part -> part.path().equals(List.of("id")));
    }

    static boolean endsInId(List<String> steps) {
        return !steps.isEmpty() && steps.get(steps.size() - 1).equals("id");
    }

    private Property property(TypeMirror owner, String name, Object label) throws Rejection {
        Map<String, Property> all = properties.of(owner);
        Property property = all.get(name);
        if (property == null) {
            throw new Rejection(
                    Message.UNKNOWN_PROPERTY, label, Spelling.of(owner), name, Report.suggest(name, all.keySet()));
        }
        return property;
    }
}

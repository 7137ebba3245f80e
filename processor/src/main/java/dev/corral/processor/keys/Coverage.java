package dev.corral.processor.keys;

import dev.corral.processor.model.KeyPart;
import dev.corral.processor.read.Mirrors;
import dev.corral.processor.read.Properties;
import dev.corral.processor.read.Property;
import dev.corral.processor.read.Template;
import dev.corral.processor.report.Rejection;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Works out which inputs of a cached method its key leaves out. */
public final class Coverage {
    private final KeyScope scope;
    private final Set<List<String>> covered = new HashSet<>();
    private final Set<List<String>> used = new HashSet<>();
    private final Set<List<String>> identities = new HashSet<>();
    private final List<KeyPart> guards = new ArrayList<>();
    private final List<String> missing = new ArrayList<>();

    public Coverage(KeyScope scope, Template template, Ignored ignored) throws Rejection {
        this.scope = scope;
        template.placeholders().forEach(placeholder -> used.add(placeholder.path()));
        covered.addAll(used);
        ignored.paths().forEach(path -> covered.add(Template.steps(path)));
        List<String> parameters = scope.method().parameterNames();
        for (int position = 0; position < parameters.size(); position++) {
            missing.addAll(visit(List.of(parameters.get(position)), scope.parameterType(position)));
        }
    }

    /** The dotted paths that are neither in the key nor ignored. */
    public List<String> missing() {
        return missing;
    }

    /** Whether the key is complete only because this {@code id} stands for its object. */
    public boolean reliesOn(Template.Placeholder placeholder) {
        return identities.contains(placeholder.path());
    }

    /** A check for each object that the key takes apart, since a subclass may have more parts. */
    public List<KeyPart> guards() {
        return guards;
    }

    private List<String> visit(List<String> path, TypeMirror declared) throws Rejection {
        List<String> whole = List.of(String.join(".", path));
        if (covered.contains(path)) {
            return List.of();
        }
        if (covered.stream()
                .noneMatch(other -> other.size() > path.size()
                        && other.subList(0, path.size()).equals(path))) {
            return whole;
        }
        TypeMirror type = scope.mirrors().upperBound(declared);
        // The elements of a collection, and what a JDK superclass holds, are state that no property names.
        boolean opaque = scope.keyTypes().isCollection(type)
                || (type.getKind() == TypeKind.DECLARED
                        && scope.mirrors().jdkStateOf(Mirrors.elementOf(type)).isPresent());
        List<Property> state = opaque
                ? List.of()
                : scope.paths().properties(type).values().stream()
                        .filter(Property::state)
                        .toList();
        scope.paths()
                .typeKey(type)
                .ifPresent(own -> own.ignored().forEach(inner -> covered.add(child(path, Template.steps(inner)))));
        if (scope.mirrors().isA(type, Properties.PAGEABLE) && used.contains(child(path, List.of("offset")))) {
            covered.add(child(path, List.of("pageNumber")));
        }
        int guardsBefore = guards.size();
        List<String> gaps = new ArrayList<>();
        for (Property property : state) {
            gaps.addAll(visit(child(path, List.of(property.name())), property.type()));
        }
        boolean onlyId = state.size() == 1 && state.get(0).name().equals("id");
        if (gaps.isEmpty() && !state.isEmpty() && !onlyId) {
            guard(path, type);
            return gaps;
        }
        List<String> id = child(path, List.of("id"));
        if (used.contains(id) || hasOwnKey(path, type) || (gaps.isEmpty() && onlyId)) {
            identities.add(id);
            guards.subList(guardsBefore, guards.size()).clear();
            return List.of();
        }
        return state.isEmpty() ? whole : gaps;
    }

    /** Whether the key names every part of the type's own template. */
    private boolean hasOwnKey(List<String> path, TypeMirror type) throws Rejection {
        return scope.paths()
                .typeKey(type)
                .flatMap(Paths.TypeKey::template)
                .filter(template ->
                        template.placeholders().stream().allMatch(part -> used.contains(child(path, part.path()))))
                .isPresent();
    }

    private void guard(List<String> path, TypeMirror type) throws Rejection {
        if (!Mirrors.elementOf(type).getKind().isInterface() && !scope.mirrors().isA(type, Properties.PAGEABLE)) {
            scope.keyTypes().noteFields(type);
        }
        if (ObjectLayouts.canHaveSubclasses(type)) {
            KeyScope.Root root = scope.root(path.get(0), path.get(0));
            List<String> accessors = scope.paths()
                    .follow(root.type(), path.subList(1, path.size()), String.join(".", path))
                    .accessors();
            guards.add(
                    new KeyPart.Guard(root.input(), accessors, scope.viewpoint().spell(type)));
        }
    }

    private static List<String> child(List<String> path, List<String> steps) {
        List<String> child = new ArrayList<>(path);
        child.addAll(steps);
        return child;
    }
}

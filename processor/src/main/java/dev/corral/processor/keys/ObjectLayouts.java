package dev.corral.processor.keys;

import dev.corral.processor.model.Input;
import dev.corral.processor.model.JavaType;
import dev.corral.processor.model.KeyPart;
import dev.corral.processor.model.Layout;
import dev.corral.processor.model.Projection;
import dev.corral.processor.read.Jpa;
import dev.corral.processor.read.Mirrors;
import dev.corral.processor.read.Property;
import dev.corral.processor.read.Spelling;
import dev.corral.processor.read.Template;
import dev.corral.processor.read.Viewpoint;
import dev.corral.processor.report.Rejection;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Lays out the application's own types: by their fields, their own template, or their permitted subtypes. */
final class ObjectLayouts {
    private final Mirrors mirrors;
    private final Viewpoint viewpoint;
    private final Paths paths;
    private final KeyTypes keyTypes;

    ObjectLayouts(Mirrors mirrors, Viewpoint viewpoint, Paths paths, KeyTypes keyTypes) {
        this.mirrors = mirrors;
        this.viewpoint = viewpoint;
        this.paths = paths;
        this.keyTypes = keyTypes;
    }

    Layout plain(TypeMirror type, Ignored ignored, String id, String label) throws Rejection {
        return Mirrors.elementOf(type).getModifiers().contains(Modifier.SEALED) && isAbstract(type)
                ? choice(type, ignored, id, label)
                : fields(type, ignored, id, label);
    }

    private Layout fields(TypeMirror type, Ignored ignored, String id, String label) throws Rejection {
        TypeElement element = Mirrors.elementOf(type);
        if (isAbstract(type)) {
            throw KeyTypes.unfit(
                    label, "is of type " + Spelling.of(type) + ", whose implementations may hold anything");
        }
        if (Mirrors.isInner(element)) {
            throw KeyTypes.unfit(
                    label, "is of the inner class " + Spelling.of(type) + ", which also holds its outer object");
        }
        Optional<TypeElement> base = mirrors.jdkStateOf(element);
        if (base.isPresent()) {
            throw KeyTypes.unfit(
                    label,
                    "is of type " + Spelling.of(type) + ", which inherits state from "
                            + base.get().getSimpleName());
        }
        Input self = self(type);
        List<KeyPart> parts = new ArrayList<>();
        for (Property property : paths.properties(type).values()) {
            if (property.state() && !ignored.has(property.name())) {
                String inner = label + "." + property.name();
                if (property.accessor() == null) {
                    throw KeyTypes.unfit(inner, "is a field of " + Spelling.of(type) + " that has no getter");
                }
                if (property.field() != null && Jpa.isLazy(property.field())) {
                    throw KeyTypes.unfit(inner, "is a lazy association, which the key would have to load");
                }
                if (!parts.isEmpty()) {
                    parts.add(new KeyPart.Text(","));
                }
                List<String> step = List.of(property.name());
                parts.add(new KeyPart.Value(
                        self, keyTypes.project(type, step, ignored.below(step), false, inner), false, false));
            }
        }
        guard(type, self).ifPresent(parts::add);
        keyTypes.noteFields(type);
        return new Layout.Fields(parts, keyTypes.isRecursive(id));
    }

    Layout keyed(TypeMirror type, Paths.TypeKey own, Ignored ignored, String id, String label) throws Rejection {
        if (own.template().isEmpty()) {
            return fields(type, ignored.and(own.ignored()), id, label);
        }
        KeyTypes.requireNothingIgnored(type, ignored, label);
        Template template = own.template().get();
        Input self = self(type);
        List<KeyPart.Value> values = new ArrayList<>();
        for (Template.Placeholder placeholder : template.placeholders()) {
            List<String> path = placeholder.path();
            Projection projection = keyTypes.project(
                    type,
                    path,
                    Ignored.of(own.ignored()).below(path),
                    Paths.endsInId(path),
                    label + "." + String.join(".", path));
            values.add(new KeyPart.Value(self, projection, placeholder.hashed(), false));
        }
        List<KeyPart> parts = new ResolvedKey(template, values).parts();
        if (!Paths.hasId(own) && !isAbstract(type)) {
            guard(type, self).ifPresent(parts::add);
        }
        return new Layout.Fields(parts, keyTypes.isRecursive(id));
    }

    private Layout choice(TypeMirror type, Ignored ignored, String id, String label) throws Rejection {
        List<Layout.Case> cases = new ArrayList<>();
        for (TypeMirror permitted : Mirrors.elementOf(type).getPermittedSubclasses()) {
            JavaType erased = viewpoint.spell(permitted).erased();
            TypeMirror declared = Mirrors.elementOf(permitted).asType();
            String name = String.join(".", erased.names());
            cases.add(new Layout.Case(
                    name, erased, keyTypes.project(declared, List.of(), ignored, false, label + "<" + name + ">")));
        }
        if (cases.stream().map(Layout.Case::label).distinct().count() < cases.size()) {
            throw KeyTypes.unfit(label, "is of type " + Spelling.of(type) + ", which has two subtypes of one name");
        }
        return new Layout.Choice(cases, keyTypes.isRecursive(id));
    }

    private Optional<KeyPart> guard(TypeMirror type, Input self) {
        return canHaveSubclasses(type)
                ? Optional.of(new KeyPart.Guard(self, List.of(), self.type()))
                : Optional.empty();
    }

    static boolean canHaveSubclasses(TypeMirror type) {
        return type.getKind() == TypeKind.DECLARED
                && Mirrors.elementOf(type).getKind() == ElementKind.CLASS
                && !Mirrors.elementOf(type).getModifiers().contains(Modifier.FINAL);
    }

    private Input self(TypeMirror type) throws Rejection {
        return new Input(Input.Origin.SELF, "value", viewpoint.spell(type), -1);
    }

    private static boolean isAbstract(TypeMirror type) {
        return Mirrors.isAbstract(Mirrors.elementOf(type));
    }
}

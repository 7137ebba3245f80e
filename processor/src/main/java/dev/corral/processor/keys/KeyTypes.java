package dev.corral.processor.keys;

import dev.corral.processor.model.ClassPlan;
import dev.corral.processor.model.JavaType;
import dev.corral.processor.model.KeyType;
import dev.corral.processor.model.KeyType.Form;
import dev.corral.processor.model.Layout;
import dev.corral.processor.model.Projection;
import dev.corral.processor.read.Mirrors;
import dev.corral.processor.read.Spelling;
import dev.corral.processor.read.Viewpoint;
import dev.corral.processor.report.Message;
import dev.corral.processor.report.Rejection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Decides how each type is written into keys, and rejects those that have no stable text. */
public final class KeyTypes {
    private static final int DEEPEST = 48;

    private final Mirrors mirrors;
    private final Viewpoint viewpoint;
    private final Paths paths;
    private final Map<String, Layout> layouts = new HashMap<>();
    private final Map<String, KeyType> finished = new HashMap<>();
    private final Set<String> open = new HashSet<>();
    private final Set<String> recursive = new HashSet<>();
    private final Map<String, ClassPlan.FieldCount> fieldCounts = new LinkedHashMap<>();
    private int depth;

    public KeyTypes(Mirrors mirrors, Viewpoint viewpoint, Paths paths) {
        this.mirrors = mirrors;
        this.viewpoint = viewpoint;
        this.paths = paths;
    }

    public Map<String, Layout> layouts() {
        return layouts;
    }

    public List<ClassPlan.FieldCount> fieldCounts() {
        return List.copyOf(fieldCounts.values());
    }

    /**
     * Follows the steps, and then on through each type whose own key is just one property. So a {@code User} with the
     * key {@code "{id}"} gives the very text of {@code {user.id}}.
     */
    public Projection project(TypeMirror root, List<String> steps, Ignored ignored, boolean identity, String label)
            throws Rejection {
        Paths.End end = paths.follow(root, steps, label);
        TypeMirror type = mirrors.withoutWildcard(end.type());
        if (++depth > DEEPEST) {
            depth--;
            throw unfit(label.substring(0, Math.min(label.length(), 60)) + "...", "nests types without end");
        }
        try {
            Optional<Paths.TypeKey> own = paths.typeKey(mirrors.upperBound(type));
            Optional<List<String>> alias = own.flatMap(Paths.TypeKey::alias);
            if (alias.isEmpty()) {
                return new Projection(
                        end.accessors(),
                        keyType(own.isPresent() ? mirrors.upperBound(type) : type, own, ignored, label),
                        identity);
            }
            requireNothingIgnored(type, ignored, label);
            Projection rest = project(
                    type,
                    alias.get(),
                    Ignored.NOTHING,
                    Paths.endsInId(alias.get()),
                    label + "." + String.join(".", alias.get()));
            List<String> accessors = new ArrayList<>(end.accessors());
            accessors.addAll(rest.accessors());
            return new Projection(accessors, rest.type(), rest.identity());
        } finally {
            depth--;
        }
    }

    private KeyType keyType(TypeMirror type, Optional<Paths.TypeKey> own, Ignored ignored, String label)
            throws Rejection {
        if (type.getKind() == TypeKind.TYPEVAR && !isWrittenAsObject(mirrors.upperBound(type))) {
            throw unfit(label, "is the type variable " + Spelling.of(type) + ", which may be anything");
        }
        JavaType spelled = viewpoint.spell(type);
        String name = Spelling.qualified(type);
        Optional<Scalars.Scalar> scalar = isEnum(type) && own.isEmpty()
                ? Optional.of(new Scalars.Scalar(Form.DIRECT, name))
                : Scalars.of(mirrors.upperBound(type));
        if (scalar.isPresent()) {
            requireNothingIgnored(type, ignored, label);
            return new KeyType(scalar.get().form(), spelled, scalar.get().shape(), "");
        }
        String id = name + bounds(type) + ignored;
        KeyType known = finished.get(id);
        if (known != null) {
            return known;
        }
        // Only an object can close a cycle of types, and it is the object that bounds the descent.
        if (!open.add(id) && isObject(type)) {
            recursive.add(id);
            return new KeyType(Form.GROUP, spelled, "(" + id + ")", id);
        }
        try {
            Layout layout = own.isPresent()
                    ? objects().keyed(type, own.get(), ignored, id, label)
                    : layout(type, ignored, id, label);
            layouts.put(id, layout);
            KeyType group = new KeyType(Form.GROUP, spelled, shape(type, layout, id), id);
            finished.put(id, group);
            return group;
        } finally {
            open.remove(id);
        }
    }

    private Layout layout(TypeMirror type, Ignored ignored, String id, String label) throws Rejection {
        if (isObject(type) && !ContainerLayouts.isPaging(type)) {
            return objects().plain(type, ignored, id, label);
        }
        requireNothingIgnored(type, ignored, label);
        return new ContainerLayouts(mirrors, this).layout(type, label);
    }

    private String shape(TypeMirror type, Layout layout, String id) {
        if (layout instanceof Layout.Items items) {
            String kind = mirrors.isA(type, "java.util.Set")
                    ? "Set"
                    : mirrors.isA(type, "java.util.List") ? "List" : "Collection";
            return kind + "<" + items.element().type().shape() + ">";
        } else if (layout instanceof Layout.Array array) {
            return "List<" + array.element().type().shape() + ">";
        } else if (layout instanceof Layout.Maybe maybe) {
            return "Optional<" + maybe.element().type().shape() + ">";
        } else if (layout instanceof Layout.Entries entries) {
            return "Map<" + entries.key().type().shape() + ", "
                    + entries.value().type().shape() + ">";
        }
        return "(" + (layout instanceof Layout.Paging ? "Pageable" : id) + ")";
    }

    /** Whether the type is a single plain value, such as a string, a number or an enum. */
    public static boolean isScalar(TypeMirror type) {
        return isEnum(type) || Scalars.of(type).isPresent();
    }

    private static boolean isEnum(TypeMirror type) {
        return type.getKind() == TypeKind.DECLARED && Mirrors.elementOf(type).getKind() == ElementKind.ENUM;
    }

    /** Generated code spells a type variable as a wildcard, so only these forms can serve one. */
    private static boolean isWrittenAsObject(TypeMirror bound) {
        return Scalars.of(bound)
                .filter(scalar -> scalar.form() == Form.ANY_ENUM || scalar.form() == Form.PRINTED)
                .isPresent();
    }

    /** Keeps apart the layouts of {@code List<T>} in two methods whose variables have one name but different bounds. */
    private String bounds(TypeMirror type) {
        return switch (type.getKind()) {
            case TYPEVAR -> " of " + Mirrors.nameOf(mirrors.upperBound(type));
            case WILDCARD -> bounds(mirrors.withoutWildcard(type));
            case ARRAY -> bounds(((ArrayType) type).getComponentType());
            case DECLARED -> {
                String all = "";
                for (TypeMirror argument : ((DeclaredType) type).getTypeArguments()) {
                    all += bounds(argument);
                }
                yield all;
            }
            default -> "";
        };
    }

    boolean isRecursive(String id) {
        return recursive.contains(id);
    }

    /** Notes a class whose every field a key accounts for, counting as {@code KeyGroups.requireUnchanged} does. */
    void noteFields(TypeMirror type) throws Rejection {
        int count = 0;
        for (VariableElement field : mirrors.fields(Mirrors.elementOf(type))) {
            boolean state = !field.getModifiers().contains(Modifier.TRANSIENT)
                    && !field.getSimpleName().toString().contains("$");
            count += state ? 1 : 0;
        }
        fieldCounts.put(
                Mirrors.nameOf(type),
                new ClassPlan.FieldCount(viewpoint.spell(type).erased(), count));
    }

    private ObjectLayouts objects() {
        return new ObjectLayouts(mirrors, viewpoint, paths, this);
    }

    private boolean isObject(TypeMirror type) {
        return type.getKind() == TypeKind.DECLARED && !Mirrors.isJdk(type) && !isCollection(type);
    }

    /** Whether it is a collection, a map or a bare {@code Iterable}. */
    boolean isCollection(TypeMirror type) {
        return mirrors.isA(type, "java.util.Collection")
                || mirrors.isA(type, "java.util.Map")
                || Mirrors.nameOf(type).equals("java.lang.Iterable");
    }

    static void requireNothingIgnored(TypeMirror type, Ignored ignored, String label) throws Rejection {
        if (!ignored.paths().isEmpty()) {
            throw new Rejection(
                    Message.NO_EFFECT,
                    "Ignoring " + label + "." + ignored.paths().first(),
                    Spelling.of(type) + " is always written whole, so name the properties that the key needs instead");
        }
    }

    static Rejection unfit(String label, String why) {
        return new Rejection(Message.KEY_TYPE, label, why);
    }
}

package dev.corral.processor.keys;

import dev.corral.processor.model.Layout;
import dev.corral.processor.model.Projection;
import dev.corral.processor.read.Mirrors;
import dev.corral.processor.read.Properties;
import dev.corral.processor.read.Spelling;
import dev.corral.processor.report.Rejection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Lays out the library types that hold other values: arrays, collections, maps, optionals, and Spring Data's paging. */
final class ContainerLayouts {
    private static final String SORT = "org.springframework.data.domain.Sort";
    private static final Set<String> PAGING =
            Set.of(Properties.PAGEABLE, "org.springframework.data.domain.PageRequest");
    private static final Map<String, Primitive> PRIMITIVE_OPTIONALS = Map.of(
            "java.util.OptionalInt",
            new Primitive(TypeKind.INT, "getAsInt()"),
            "java.util.OptionalLong",
            new Primitive(TypeKind.LONG, "getAsLong()"),
            "java.util.OptionalDouble",
            new Primitive(TypeKind.DOUBLE, "getAsDouble()"));

    private record Primitive(TypeKind kind, String getter) {}

    private final Mirrors mirrors;
    private final KeyTypes keyTypes;

    ContainerLayouts(Mirrors mirrors, KeyTypes keyTypes) {
        this.mirrors = mirrors;
        this.keyTypes = keyTypes;
    }

    static boolean isPaging(TypeMirror type) {
        String name = Mirrors.nameOf(type);
        return PAGING.contains(name) || name.equals(SORT);
    }

    Layout layout(TypeMirror type, String label) throws Rejection {
        String name = Mirrors.nameOf(type);
        Primitive primitive = PRIMITIVE_OPTIONALS.get(name);
        if (type.getKind() == TypeKind.ARRAY) {
            return new Layout.Array(whole(((ArrayType) type).getComponentType(), label + "[]"));
        } else if (name.equals(Mirrors.OPTIONAL)) {
            return new Layout.Maybe("get()", whole(mirrors.withoutOptional(type), label));
        } else if (primitive != null) {
            return new Layout.Maybe(
                    primitive.getter(), whole(mirrors.types().getPrimitiveType(primitive.kind()), label));
        } else if (PAGING.contains(name)) {
            return new Layout.Paging(whole(mirrors.named(SORT), label).type());
        } else if (name.equals(SORT)) {
            return new Layout.Sorting();
        } else if (!keyTypes.isCollection(type)) {
            throw KeyTypes.unfit(label, "is of type " + Spelling.of(type) + ", which has no stable text");
        } else if (addsFields(type)) {
            throw KeyTypes.unfit(label, "is of type " + Spelling.of(type) + ", a collection with fields of its own");
        } else if (mirrors.isA(type, "java.util.Map")) {
            return new Layout.Entries(
                    whole(mirrors.argument(type, "java.util.Map", 0), label + "[key]"),
                    whole(mirrors.argument(type, "java.util.Map", 1), label + "[]"));
        }
        return new Layout.Items(whole(mirrors.argument(type, "java.lang.Iterable", 0), label + "[]"));
    }

    /** A subclass of an abstract collection keeps its elements in its fields; one of a concrete collection does not. */
    private boolean addsFields(TypeMirror type) {
        return mirrors.jdkStateOf(Mirrors.elementOf(type))
                        .filter(base -> !base.getModifiers().contains(Modifier.ABSTRACT))
                        .isPresent()
                && !mirrors.fields(Mirrors.elementOf(type)).isEmpty();
    }

    private Projection whole(TypeMirror type, String label) throws Rejection {
        return keyTypes.project(type, List.of(), Ignored.NOTHING, false, label);
    }
}

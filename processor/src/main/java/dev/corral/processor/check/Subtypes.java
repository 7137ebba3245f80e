package dev.corral.processor.check;

import dev.corral.processor.read.Annotation;
import dev.corral.processor.read.Mirrors;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;

/** Lists the classes that a sealed type permits, or that its {@code JsonSubTypes} names. */
final class Subtypes {
    private static final String SUBTYPES = "com.fasterxml.jackson.annotation.JsonSubTypes";

    private final Mirrors mirrors;

    Subtypes(Mirrors mirrors) {
        this.mirrors = mirrors;
    }

    /** The permitted or listed subtypes, with the type arguments that they pass up to this type. */
    List<TypeMirror> of(DeclaredType type) {
        TypeElement element = Mirrors.elementOf(type);
        List<TypeMirror> subtypes = new ArrayList<>(element.getPermittedSubclasses());
        for (TypeElement ancestor : mirrors.ancestors(element).values()) {
            Annotation.find(ancestor, SUBTYPES)
                    .ifPresent(listed -> listed.nested("value").forEach(entry -> {
                        if (entry.value("value") instanceof TypeMirror subtype) {
                            subtypes.add(subtype);
                        } else {
                            mirrors.unsettled().noteMissing("a subtype of " + ancestor.getSimpleName());
                        }
                    }));
        }
        return subtypes.stream()
                .filter(subtype -> !mirrors.isMissing(subtype)
                        && mirrors.isA(subtype, Mirrors.nameOf(type))
                        && !Mirrors.elementOf(subtype).equals(element))
                .map(subtype -> specialized(Mirrors.elementOf(subtype), type))
                .toList();
    }

    private TypeMirror specialized(TypeElement subtype, DeclaredType parent) {
        TypeMirror[] arguments = subtype.getTypeParameters().stream()
                .map(parameter -> {
                    for (int i = 0; i < parent.getTypeArguments().size(); i++) {
                        if (mirrors.types()
                                .isSameType(
                                        mirrors.argument(subtype.asType(), Mirrors.nameOf(parent), i),
                                        parameter.asType())) {
                            return parent.getTypeArguments().get(i);
                        }
                    }
                    return mirrors.types().erasure(parameter.asType());
                })
                .toArray(TypeMirror[]::new);
        return arguments.length == 0 ? subtype.asType() : mirrors.types().getDeclaredType(subtype, arguments);
    }
}

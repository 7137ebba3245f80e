package dev.corral.processor.read;

import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Function;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;

/** Types as text, the same under every compiler and without type annotations. */
public final class Spelling {
    private Spelling() {}

    /** With simple names, for messages. */
    public static String of(TypeMirror type) {
        return spell(type, TypeElement::getSimpleName);
    }

    /** With qualified names, so that equal texts mean equal types. */
    public static String qualified(TypeMirror type) {
        return spell(type, TypeElement::getQualifiedName);
    }

    private static String spell(TypeMirror type, Function<TypeElement, CharSequence> name) {
        return switch (type.getKind()) {
            case DECLARED -> {
                StringJoiner arguments = new StringJoiner(", ", "<", ">").setEmptyValue("");
                for (TypeMirror argument : ((DeclaredType) type).getTypeArguments()) {
                    arguments.add(spell(argument, name));
                }
                yield name.apply(Mirrors.elementOf(type)).toString() + arguments;
            }
            case ARRAY -> spell(((ArrayType) type).getComponentType(), name) + "[]";
            case TYPEVAR -> ((TypeVariable) type).asElement().getSimpleName().toString();
            case WILDCARD -> {
                WildcardType wildcard = (WildcardType) type;
                yield wildcard.getExtendsBound() != null
                        ? "? extends " + spell(wildcard.getExtendsBound(), name)
                        : wildcard.getSuperBound() != null ? "? super " + spell(wildcard.getSuperBound(), name) : "?";
            }
            case ERROR, INTERSECTION -> type.toString();
            default -> type.getKind().name().toLowerCase(Locale.ROOT);
        };
    }
}

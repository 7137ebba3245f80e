package dev.corral.processor.model;

import java.util.List;

/**
 * A type that generated code can spell.
 *
 * @param names a class's simple names, outermost first, or a primitive's keyword
 * @param arguments a class's type arguments, an array's component, or a wildcard's bound
 */
public record JavaType(Kind kind, String packageName, List<String> names, List<JavaType> arguments) {
    public static final JavaType ANY = new JavaType(Kind.WILDCARD, "", List.of(), List.of());

    public enum Kind {
        PRIMITIVE,
        CLASS,
        ARRAY,
        WILDCARD,
        SUPER_WILDCARD
    }

    public JavaType erased() {
        return new JavaType(
                kind,
                packageName,
                names,
                kind == Kind.ARRAY ? List.of(arguments.get(0).erased()) : List.of());
    }

    /** Equal for types with the same erasure. */
    public String erasedName() {
        return kind == Kind.ARRAY ? arguments.get(0).erasedName() + "[]" : packageName + "." + String.join(".", names);
    }

    public boolean isPrimitive() {
        return kind == Kind.PRIMITIVE;
    }
}

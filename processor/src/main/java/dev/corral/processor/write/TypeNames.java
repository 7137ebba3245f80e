package dev.corral.processor.write;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.corral.keys.CacheRef;
import dev.corral.processor.model.JavaType;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Spells the model's types for JavaPoet. */
final class TypeNames {
    static final ClassName STRING = ClassName.get(String.class);

    private static final ClassName CACHE_REF = ClassName.get(CacheRef.class);
    private static final Map<String, TypeName> PRIMITIVES = Map.of(
            "boolean",
            TypeName.BOOLEAN,
            "byte",
            TypeName.BYTE,
            "short",
            TypeName.SHORT,
            "int",
            TypeName.INT,
            "long",
            TypeName.LONG,
            "char",
            TypeName.CHAR,
            "float",
            TypeName.FLOAT,
            "double",
            TypeName.DOUBLE);

    private TypeNames() {}

    static TypeName of(JavaType type) {
        List<JavaType> arguments = type.arguments();
        return switch (type.kind()) {
            case PRIMITIVE -> Objects.requireNonNull(PRIMITIVES.get(type.names().get(0)));
            case ARRAY -> ArrayTypeName.of(of(arguments.get(0)));
            case WILDCARD -> WildcardTypeName.subtypeOf(arguments.isEmpty() ? ClassName.OBJECT : of(arguments.get(0)));
            case SUPER_WILDCARD -> WildcardTypeName.supertypeOf(of(arguments.get(0)));
            case CLASS -> arguments.isEmpty() ? raw(type) : parameterized(raw(type), arguments);
        };
    }

    static ClassName raw(JavaType type) {
        List<String> names = type.names();
        ClassName name = ClassName.get(type.packageName(), names.get(0));
        for (int i = 1; i < names.size(); i++) {
            name = name.nestedClass(names.get(i));
        }
        return name;
    }

    static TypeName cacheRef(JavaType value) {
        return ParameterizedTypeName.get(CACHE_REF, of(value));
    }

    /** A type as part of a method's name: {@code LongList} for {@code List<Long>}. */
    static String words(JavaType type) {
        StringBuilder words = new StringBuilder();
        type.arguments().forEach(argument -> words.append(words(argument)));
        if (!type.names().isEmpty()) {
            words.append(Identifiers.capitalized(type.names().get(type.names().size() - 1)));
        }
        return words + (type.kind() == JavaType.Kind.ARRAY ? "Array" : "");
    }

    private static TypeName parameterized(ClassName raw, List<JavaType> arguments) {
        TypeName[] names = new TypeName[arguments.size()];
        for (int i = 0; i < names.length; i++) {
            names[i] = of(arguments.get(i));
        }
        return ParameterizedTypeName.get(raw, names);
    }
}

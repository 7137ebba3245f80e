package dev.corral.internal.codec;

import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * A type with no variable or wildcard left in it. An array's one argument is its component.
 *
 * <p>Spring's and Jackson's resolvers keep classes in shared caches, and print recursive types in ways that may change;
 * the fingerprint needs a text that never does.
 */
record Declared(Class<?> raw, List<Declared> arguments) {
    static Declared of(Type type) {
        return resolve(type, Map.of());
    }

    static Declared of(Class<?> raw, Declared... arguments) {
        return new Declared(raw, List.of(arguments));
    }

    /** The type of a member or supertype, as this type's class declares it. */
    Declared resolve(Type member) {
        Map<Type, Declared> bindings = new HashMap<>();
        TypeVariable<?>[] variables = raw.getTypeParameters();
        for (int i = 0; i < arguments.size(); i++) {
            bindings.put(variables[i], arguments.get(i));
        }
        return resolve(member, bindings);
    }

    /** A raw type's arguments are {@code Object}. */
    Declared argument(int index) {
        return arguments.isEmpty() ? of(Object.class) : arguments.get(index);
    }

    /** The subclass, with the arguments that follow from this type's: {@code Ok<String>} for {@code Result<String>}. */
    Declared narrowTo(Class<?> subclass) {
        if (subclass == raw) {
            return this;
        }
        Map<Type, Declared> bindings = new HashMap<>();
        for (Type parent : parentsOf(subclass)) {
            if (raw.isAssignableFrom(erase(parent))) {
                bind(parent, narrowTo(erase(parent)), bindings);
            }
        }
        return new Declared(
                subclass,
                Arrays.stream(subclass.getTypeParameters())
                        .map(variable -> resolve(variable, bindings))
                        .toList());
    }

    static List<Type> parentsOf(Class<?> type) {
        List<Type> parents = new ArrayList<>(List.of(type.getGenericInterfaces()));
        if (type.getGenericSuperclass() != null) {
            parents.add(type.getGenericSuperclass());
        }
        return parents;
    }

    /** How many class names it takes to write this type. */
    int size() {
        return 1 + arguments.stream().mapToInt(Declared::size).sum();
    }

    String print(Function<Class<?>, String> naming) {
        if (raw.isArray()) {
            return argument(0).print(naming) + "[]";
        }
        String inner = arguments.stream().map(type -> type.print(naming)).collect(Collectors.joining(", "));
        return naming.apply(raw) + (inner.isEmpty() ? "" : "<" + inner + ">");
    }

    private static void bind(Type pattern, Declared actual, Map<Type, Declared> bindings) {
        if (pattern instanceof TypeVariable<?> variable) {
            bindings.putIfAbsent(variable, withinBound(actual, variable));
        } else if (pattern instanceof GenericArrayType array && actual.raw.isArray()) {
            bind(array.getGenericComponentType(), actual.argument(0), bindings);
        } else if (pattern instanceof ParameterizedType generic && generic.getRawType() == actual.raw) {
            for (int i = 0; i < actual.arguments.size(); i++) {
                bind(generic.getActualTypeArguments()[i], actual.argument(i), bindings);
            }
        }
    }

    private static Declared resolve(Type type, Map<Type, Declared> bindings) {
        if (type instanceof Class<?> plain) {
            return plain.isArray() ? of(plain, of(plain.getComponentType())) : new Declared(plain, List.of());
        }
        if (type instanceof GenericArrayType array) {
            Declared component = resolve(array.getGenericComponentType(), bindings);
            return of(component.raw.arrayType(), component);
        }
        if (type instanceof WildcardType wildcard) {
            return resolve(wildcard.getUpperBounds()[0], bindings);
        }
        if (type instanceof ParameterizedType generic) {
            Class<?> raw = erase(generic);
            Type[] written = generic.getActualTypeArguments();
            Declared[] arguments = new Declared[written.length];
            Arrays.setAll(arguments, i -> withinBound(resolve(written[i], bindings), raw.getTypeParameters()[i]));
            return of(raw, arguments);
        }
        Declared bound = bindings.get(type);
        return bound != null ? bound : of(erase(type));
    }

    /** {@code Box<?>} says less than the declaration {@code Box<T extends Product>} does. */
    private static Declared withinBound(Declared argument, TypeVariable<?> variable) {
        Class<?> bound = erase(variable);
        return argument.raw != bound && argument.raw.isAssignableFrom(bound) ? of(bound) : argument;
    }

    static Class<?> erase(Type type) {
        if (type instanceof TypeVariable<?> variable) {
            return erase(variable.getBounds()[0]);
        }
        return (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
    }
}

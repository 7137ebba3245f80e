package dev.corral.internal.codec;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the classes that a slot may hold: its own, and those that {@code sealed} and {@code @JsonSubTypes} list. */
final class Subtypes {
    private Subtypes() {}

    /** The concrete classes, by name, so that the order in which they are listed does not matter. */
    static List<Class<?>> of(Class<?> slot) {
        Set<Class<?>> found = new HashSet<>();
        collect(slot, found);
        return found.stream()
                .filter(type -> type.isEnum() || !Modifier.isAbstract(type.getModifiers()))
                .sorted(Comparator.comparing(Class::getName))
                .toList();
    }

    private static void collect(Class<?> type, Set<Class<?>> found) {
        if (!found.add(type) || type.isEnum() || Fields.belongsToJdk(type)) {
            return;
        }
        if (type.isSealed()) {
            for (Class<?> permitted : type.getPermittedSubclasses()) {
                collect(permitted, found);
            }
        }
        collectListed(type, type, found);
    }

    /** The root of a hierarchy often lists the leaves of every branch. */
    private static void collectListed(Class<?> type, Class<?> ancestor, Set<Class<?>> found) {
        JsonSubTypes listed = ancestor.getDeclaredAnnotation(JsonSubTypes.class);
        if (listed != null) {
            for (JsonSubTypes.Type subtype : listed.value()) {
                if (type.isAssignableFrom(subtype.value())) {
                    collect(subtype.value(), found);
                }
            }
        }
        for (Type parent : Declared.parentsOf(ancestor)) {
            collectListed(type, Declared.erase(parent), found);
        }
    }
}

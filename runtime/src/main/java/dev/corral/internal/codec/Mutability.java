package dev.corral.internal.codec;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a collection or map class lets its holder do. No interface tells, and trying a change could succeed, so this
 * goes by the names of the classes. The order is part of the stored format.
 */
enum Mutability {
    MODIFIABLE,
    /** Unmodifiable, but whoever holds the collection behind it can change it. */
    VIEW,
    FROZEN,
    /** {@code emptyList}, {@code singletonList} and their kin: frozen, yet callers may sort them without an error. */
    TRIVIAL;

    static Mutability of(Class<?> container) {
        String name = container.getName();
        if (name.startsWith("java.util.Collections$Unmodifiable")) {
            return VIEW;
        }
        if (name.startsWith("java.util.Collections$Empty") || name.startsWith("java.util.Collections$Singleton")) {
            return TRIVIAL;
        }
        boolean frozen = name.startsWith("java.util.ImmutableCollections$")
                || name.equals("java.util.Collections$CopiesList")
                || (name.startsWith("com.google.common.collect.") && name.contains("Immutable"));
        return frozen ? FROZEN : MODIFIABLE;
    }

    /** Views, unlike {@code Set.of} and {@code Map.of}, keep the order and hold nulls. */
    static Object unmodifiable(Object container) {
        if (container instanceof List<?> list) {
            return Collections.unmodifiableList(list);
        }
        if (container instanceof Set<?> set) {
            return set instanceof NavigableSet<?> sorted
                    ? Collections.unmodifiableNavigableSet(sorted)
                    : Collections.unmodifiableSet(set);
        }
        return container instanceof NavigableMap<?, ?> sorted
                ? Collections.unmodifiableNavigableMap(sorted)
                : Collections.unmodifiableMap((Map<?, ?>) container);
    }

    /** A map's members are its key and its value. */
    static Object trivial(ContainerKind kind, List<@Nullable Object> members) {
        boolean empty = members.isEmpty();
        return switch (kind) {
            case SET -> empty ? Collections.emptySet() : Collections.singleton(members.get(0));
            case MAP -> empty ? Collections.emptyMap() : Collections.singletonMap(members.get(0), members.get(1));
            default -> empty ? Collections.emptyList() : Collections.singletonList(members.get(0));
        };
    }
}

package dev.corral.internal.codec;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.Spliterator;
import org.jspecify.annotations.Nullable;
import org.springframework.util.LinkedCaseInsensitiveMap;
import org.springframework.util.ReflectionUtils;

/** Finds what a collection or map does beyond holding its elements, which a copy of them would not do. */
final class Behaviour {
    private static final String COPY_IT =
            "copy it into an ArrayList, LinkedHashSet or LinkedHashMap, which keep the order";

    private Behaviour() {}

    /** Whether the class adds fields to a plain container, or overrides what that has already implemented. */
    static boolean isAdded(Class<?> container) {
        List<Method> methods = new ArrayList<>();
        Class<?> type = container;
        for (; !Fields.belongsToJdk(type) && type != LinkedCaseInsensitiveMap.class; type = type.getSuperclass()) {
            if (!Fields.declaredBy(type).stream().allMatch(Field::isSynthetic)) {
                return true;
            }
            Collections.addAll(methods, type.getDeclaredMethods());
        }
        Class<?> base = type;
        return base != Object.class && methods.stream().anyMatch(method -> overrides(method, base));
    }

    private static boolean overrides(Method method, Class<?> base) {
        Method inherited = ReflectionUtils.findMethod(base, method.getName(), method.getParameterTypes());
        return inherited != null
                && (inherited.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0
                && (inherited.getModifiers() & (Modifier.ABSTRACT | Modifier.STATIC)) == 0;
    }

    static void requireNaturalOrder(Object sorted) {
        requireNatural(
                sorted instanceof SortedSet<?> set
                        ? set.comparator()
                        : sorted instanceof SortedMap<?, ?> map
                                ? map.comparator()
                                : ((PriorityQueue<?>) sorted).comparator());
    }

    /** The wrappers of {@link Collections} hide the class behind them, but pass on its spliterator and its look-ups. */
    static void requirePlainBehindWrapper(Object wrapper) {
        Collection<?> keys = wrapper instanceof Map<?, ?> map ? map.keySet() : (Collection<?>) wrapper;
        Spliterator<?> spliterator = keys.spliterator();
        if (spliterator.hasCharacteristics(Spliterator.SORTED)) {
            requireNatural(spliterator.getComparator());
        } else if (keys instanceof Set<?> set && ignoresCase(set)) {
            throw new Refusal("it wraps a collection that ignores case, which cannot be stored", COPY_IT);
        }
    }

    /** Looks up the first key that has another case, in that case. */
    private static boolean ignoresCase(Set<?> keys) {
        for (Object key : keys) {
            if (!(key instanceof String text)) {
                return false;
            }
            String upper = text.toUpperCase(Locale.ROOT);
            String other = upper.equals(text) ? text.toLowerCase(Locale.ROOT) : upper;
            if (!other.equals(text)) {
                return keys.contains(other) && keys.stream().noneMatch(other::equals);
            }
        }
        return false;
    }

    private static void requireNatural(@Nullable Comparator<?> comparator) {
        if (comparator != null && !comparator.equals(Comparator.naturalOrder())) {
            throw new Refusal("its comparator cannot be stored", COPY_IT);
        }
    }
}

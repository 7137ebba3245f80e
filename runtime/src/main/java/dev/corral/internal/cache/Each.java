package dev.corral.internal.cache;

import dev.corral.internal.call.Call;
import dev.corral.internal.call.DeclaredMethod;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.core.CollectionFactory;
import org.springframework.util.ObjectUtils;

/** The collection or array parameter that an {@code each} names. */
record Each(int position, Class<?> type) {
    static @Nullable Each of(DeclaredMethod method, String name) {
        if (name.isEmpty()) {
            return null;
        }
        int position = method.description().parameter(name);
        return new Each(position, method.method().getParameterTypes()[position]);
    }

    /** The distinct elements, in order; none for a null argument. */
    Set<@Nullable Object> elements(Call call) {
        Object argument = call.arguments()[position];
        if (type == Iterable.class && argument instanceof Iterable<?> once && !(once instanceof Collection)) {
            // It may give its elements only once, and the method needs them too.
            List<@Nullable Object> copy = new ArrayList<>();
            once.forEach(copy::add);
            call.replaceArgument(position, copy);
            argument = copy;
        }
        Set<@Nullable Object> elements = new LinkedHashSet<>();
        (argument instanceof Iterable<?> many ? many : Arrays.asList(ObjectUtils.toObjectArray(argument)))
                .forEach(elements::add);
        return elements;
    }

    /** Gives the method only these elements. */
    void narrow(Call call, List<@Nullable Object> elements) {
        if (type.isArray()) {
            Object array = Array.newInstance(type.componentType(), elements.size());
            for (int i = 0; i < elements.size(); i++) {
                Array.set(array, i, elements.get(i));
            }
            call.replaceArgument(position, array);
        } else {
            Collection<@Nullable Object> some = type.isAssignableFrom(ArrayList.class)
                    ? new ArrayList<>()
                    : CollectionFactory.createCollection(type, elements.size());
            some.addAll(elements);
            call.replaceArgument(position, some);
        }
    }
}

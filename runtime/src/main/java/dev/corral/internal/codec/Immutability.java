package dev.corral.internal.codec;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.data.domain.PageRequest;
import org.springframework.data.domain.Sort;

/** Tells whether an object can be changed, at any depth. A doubt, or too much to look at, counts as "it can". */
public final class Immutability {
    /** Generous, because the alternative to sharing a decoded value is decoding it for every caller. */
    private static final int MAX_DECODED_OBJECTS = 200_000;

    private static final int MAX_ARGUMENT_OBJECTS = 10_000;
    private static final int MAX_DEPTH = 100;

    private static final Set<Class<?>> PAGING =
            Set.of(PageRequest.class, LibraryForms.UNPAGED, Sort.class, Sort.Order.class);

    /** A class's fields, if all are final and readable. They are kept in the class itself, and so do not pin it. */
    private static final ClassValue<Optional<Field[]>> FINAL_FIELDS = new ClassValue<>() {
        @Override
        protected Optional<Field[]> computeValue(Class<?> type) {
            List<Field> fields = new ArrayList<>();
            for (Class<?> level = type; level != Object.class; level = level.getSuperclass()) {
                fields.addAll(Fields.declaredBy(level));
            }
            boolean fixed = fields.stream()
                    .allMatch(field -> Modifier.isFinal(field.getModifiers())
                            && !Fields.belongsToJdk(field.getDeclaringClass())
                            && field.trySetAccessible());
            return fixed && !type.isHidden() ? Optional.of(fields.toArray(Field[]::new)) : Optional.empty();
        }
    };

    private final boolean trustsViews;
    private int objectsLeft;

    private Immutability(boolean trustsViews, int maxObjects) {
        this.trustsViews = trustsViews;
        this.objectsLeft = maxObjects;
    }

    /** Whether one object that {@link ValueCodec#decode} just made may be handed to many callers. */
    public static boolean ofDecoded(@Nullable Object value) {
        return new Immutability(true, MAX_DECODED_OBJECTS).holdsFor(value, 0);
    }

    /** Whether nobody can change this object, not even its maker through the collection behind a view. */
    public static boolean ofArgument(@Nullable Object value) {
        return new Immutability(false, MAX_ARGUMENT_OBJECTS).holdsFor(value, 0);
    }

    private boolean holdsFor(@Nullable Object value, int depth) {
        if (--objectsLeft < 0 || depth > MAX_DEPTH) {
            return false;
        }
        if (value == null || value instanceof String || value instanceof Enum<?>) {
            return true;
        }
        Class<?> type = value.getClass();
        ScalarForm<?> scalar = Scalars.find(type);
        if (scalar != null) {
            return scalar.immutable();
        }
        if (value instanceof Optional<?> optional) {
            return holdsFor(optional.orElse(null), depth + 1);
        }
        if (value instanceof Collection<?> collection) {
            return isUnmodifiable(type) && holdsForAll(collection, depth);
        }
        if (value instanceof Map<?, ?> map) {
            return isUnmodifiable(type) && holdsForAll(map.keySet(), depth) && holdsForAll(map.values(), depth);
        }
        return PAGING.contains(type) || (!type.isArray() && !Fields.belongsToJdk(type) && holdsForFields(value, depth));
    }

    private boolean isUnmodifiable(Class<?> container) {
        Mutability mutability = Mutability.of(container);
        return mutability == Mutability.VIEW ? trustsViews : mutability != Mutability.MODIFIABLE;
    }

    private boolean holdsForAll(Collection<?> members, int depth) {
        for (Object member : members) {
            if (!holdsFor(member, depth + 1)) {
                return false;
            }
        }
        return true;
    }

    private boolean holdsForFields(Object holder, int depth) {
        Optional<Field[]> fields = FINAL_FIELDS.get(holder.getClass());
        if (fields.isEmpty()) {
            return false;
        }
        for (Field field : fields.get()) {
            if (!field.getType().isPrimitive() && !holdsFor(Fields.get(field, holder), depth + 1)) {
                return false;
            }
        }
        return true;
    }
}

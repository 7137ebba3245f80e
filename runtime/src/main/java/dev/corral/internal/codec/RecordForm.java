package dev.corral.internal.codec;

import java.lang.reflect.Constructor;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A record as {@code [component...]}, read from its fields, since an accessor may be overridden.
 *
 * <p>Only the canonical constructor can make a record, and it may change what it is given. So each record is rebuilt
 * once before it is stored, to see that it comes out the same.
 */
final class RecordForm implements Form {
    private final Class<?> type;
    private final Constructor<?> constructor;
    private final Property[] components;

    RecordForm(Constructor<?> constructor, List<Property> components) {
        this.type = constructor.getDeclaringClass();
        this.constructor = constructor;
        this.components = components.toArray(Property[]::new);
    }

    @Override
    public void write(Object value, Writing out) {
        if (value.getClass() != type) {
            throw Refusal.unexpectedClass(value, type);
        }
        @Nullable Object[] values = new Object[components.length];
        out.json.writeStartArray();
        for (int i = 0; i < values.length; i++) {
            values[i] = components[i].get(value);
            components[i].write(value, values[i], out);
        }
        out.json.writeEndArray();
        requireRebuildable(value, values);
    }

    private void requireRebuildable(Object value, @Nullable Object[] values) {
        Object rebuilt = construct(values);
        for (int i = 0; i < values.length; i++) {
            if (!Objects.deepEquals(values[i], components[i].get(rebuilt))) {
                throw new Refusal(
                                "the record's constructor changes this component each time it runs",
                                "move that step to a factory method")
                        .within(value, "." + components[i].field().getName());
            }
        }
    }

    @Override
    public Object read(Reading in) {
        in.startArray();
        int postponed = in.postponed();
        @Nullable Object[] values = new Object[components.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = in.next(components[i].form());
        }
        in.endArray();
        // The constructor may copy a set, so it cannot wait to be filled.
        in.fillPostponedSince(postponed);
        return construct(values);
    }

    private Object construct(@Nullable Object[] values) {
        try {
            return constructor.newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw new Refusal(
                    "the constructor of " + type.getName() + " rejects the record's own components",
                    "make it accept what it produces");
        }
    }
}

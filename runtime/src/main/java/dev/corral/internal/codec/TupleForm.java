package dev.corral.internal.codec;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A library class that is taken apart by its getters and put together by a factory, as {@code [part...]}. */
record TupleForm<T>(Class<T> type, List<Part<T>> parts, Function<@Nullable Object[], ?> factory) implements Form {
    record Part<T>(String name, Form form, Function<T, @Nullable Object> getter) {}

    @Override
    public void write(Object value, Writing out) {
        // An interface such as Map.Entry defines equality for all its classes.
        if (type.isInterface() ? !type.isInstance(value) : value.getClass() != type) {
            throw Refusal.unexpectedClass(value, type);
        }
        out.json.writeStartArray();
        for (Part<T> part : parts) {
            try {
                out.value(part.form(), part.getter().apply(type.cast(value)));
            } catch (RuntimeException e) {
                throw Refusal.of(e).within(value, "." + part.name());
            }
        }
        out.json.writeEndArray();
    }

    @Override
    public Object read(Reading in) {
        in.startArray();
        @Nullable Object[] values = new Object[parts.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = in.next(parts.get(i).form());
        }
        in.endArray();
        return factory.apply(values);
    }
}

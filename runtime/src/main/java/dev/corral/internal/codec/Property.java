package dev.corral.internal.codec;

import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/** A stored field of a record or bean. */
record Property(Field field, Form form) {
    @Nullable Object get(Object holder) {
        return Fields.get(field, holder);
    }

    void write(Object holder, @Nullable Object value, Writing out) {
        try {
            out.value(form, value);
        } catch (RuntimeException e) {
            throw Refusal.of(e).within(holder, "." + field.getName());
        }
    }
}

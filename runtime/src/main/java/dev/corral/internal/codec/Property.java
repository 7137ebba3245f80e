package dev.corral.internal.codec;

import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/** A stored field of a record or bean. */
record Property(Field field, Form form) {
    @Nullable Object get(Object holder) {
        return Fields.get(field, holder);
    }

    /** Reads the next value into a bean's field. The usual primitives are not boxed. */
    void readInto(Object bean, Reading in) throws IllegalAccessException {
        Class<?> type = field.getType();
        if (type == long.class) {
            field.setLong(bean, in.nextLong());
        } else if (type == int.class) {
            field.setInt(bean, in.nextInt());
        } else {
            field.set(bean, in.next(form));
        }
    }

    void write(Object holder, @Nullable Object value, Writing out) {
        try {
            out.value(form, value);
        } catch (RuntimeException e) {
            throw Refusal.of(e).within(holder, "." + field.getName());
        }
    }
}

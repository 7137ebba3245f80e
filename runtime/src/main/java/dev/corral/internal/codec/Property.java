package dev.corral.internal.codec;

import java.lang.reflect.Field;

/** A stored field of a record or bean. The usual primitives are not boxed. */
record Property(Field field, Form form) {
    /** Reads the next value into a bean's field. */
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

    void write(Object holder, Writing out) {
        try {
            Class<?> type = field.getType();
            if (type == long.class) {
                out.json.writeNumber(field.getLong(holder));
            } else if (type == int.class) {
                out.json.writeNumber(field.getInt(holder));
            } else {
                out.value(form, field.get(holder));
            }
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        } catch (RuntimeException e) {
            throw Refusal.of(e).within(holder, "." + field.getName());
        }
    }
}

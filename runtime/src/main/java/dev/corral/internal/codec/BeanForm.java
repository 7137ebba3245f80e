package dev.corral.internal.codec;

import java.lang.reflect.Field;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An instance of a class as {@code [field...]}. An entity that the value has held before is just its number. */
final class BeanForm implements Form {
    /** A field that is not stored, and what it holds in a new instance. */
    record Transient(Field field, @Nullable Object initial) {
        boolean survivesIn(Object bean) {
            Object value = Fields.get(field, bean);
            return Objects.deepEquals(value, initial) || (isMonitor(value) && isMonitor(initial));
        }

        private static boolean isMonitor(@Nullable Object value) {
            return value != null && value.getClass() == Object.class;
        }
    }

    private final Class<?> type;
    private final Supplier<?> blank;
    private final Property[] properties;
    private final Transient[] transients;
    private final boolean entity;
    private final boolean enhanced;

    BeanForm(Class<?> type, Supplier<?> blank, List<Property> properties, List<Transient> transients) {
        this.type = type;
        this.blank = blank;
        this.properties = properties.toArray(Property[]::new);
        this.transients = transients.toArray(Transient[]::new);
        this.entity = Entities.isEntity(type);
        this.enhanced = Entities.isEnhanced(type);
    }

    @Override
    public void write(Object value, Writing out) {
        Object bean = value.getClass() == type ? value : Entities.loadedTarget(value);
        if (bean.getClass() != type) {
            throw Refusal.unexpectedClass(bean, type);
        }
        Integer number = entity ? out.meet(bean) : null;
        if (number != null) {
            out.json.writeNumber(number.intValue());
            return;
        }
        requireNothingLost(bean);
        out.json.writeStartArray();
        for (Property property : properties) {
            property.write(bean, out);
        }
        out.json.writeEndArray();
    }

    private void requireNothingLost(Object bean) {
        if (enhanced) {
            for (Property property : properties) {
                Entities.requireLoaded(bean, property.field().getName());
            }
        }
        for (Transient skipped : transients) {
            if (!skipped.survivesIn(bean)) {
                throw new Refusal(
                                "this transient field holds state that a hit would lack",
                                "drop 'transient', or leave the field as a new instance has it")
                        .within(bean, "." + skipped.field().getName());
            }
        }
    }

    @Override
    public Object read(Reading in) {
        if (!entity) {
            return readInto(blank.get(), in);
        }
        if (!in.json.isExpectedStartArrayToken()) {
            return type.cast(in.entity(in.json.getIntValue()));
        }
        Object bean = blank.get();
        in.startEntity(bean);
        readInto(bean, in);
        in.endEntity();
        return bean;
    }

    private Object readInto(Object bean, Reading in) {
        in.startArray();
        try {
            for (Property property : properties) {
                property.readInto(bean, in);
            }
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
        in.endArray();
        return bean;
    }
}

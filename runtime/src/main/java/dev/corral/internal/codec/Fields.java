package dev.corral.internal.codec;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where an object's state lies. */
final class Fields {
    private Fields() {}

    /** The instance fields that the class itself declares, by name: reflection promises no order. */
    static List<Field> declaredBy(Class<?> type) {
        return Arrays.stream(type.getDeclaredFields())
                .filter(field -> !Modifier.isStatic(field.getModifiers()))
                .sorted(Comparator.comparing(Field::getName))
                .toList();
    }

    /** The JDK's fields are closed to reflection, and change between releases. */
    static boolean belongsToJdk(Class<?> type) {
        ClassLoader loader = type.getClassLoader();
        return loader == null || loader == ClassLoader.getPlatformClassLoader();
    }

    static @Nullable Object get(Field accessible, Object holder) {
        try {
            return accessible.get(holder);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }
}

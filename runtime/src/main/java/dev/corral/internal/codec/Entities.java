package dev.corral.internal.codec;

import java.util.Arrays;
import org.hibernate.Hibernate;
import org.hibernate.collection.spi.PersistentCollection;
import org.hibernate.engine.spi.PersistentAttributeInterceptable;
import org.springframework.util.ClassUtils;

/** All that the codec knows of JPA and Hibernate, which an app need not have. Nothing here triggers a load. */
final class Entities {
    private static final boolean HIBERNATE =
            ClassUtils.isPresent("org.hibernate.Hibernate", Entities.class.getClassLoader());

    private Entities() {}

    static boolean isEntity(Class<?> type) {
        return Arrays.stream(type.getAnnotations())
                .anyMatch(annotation -> annotation.annotationType().getName().equals("jakarta.persistence.Entity"));
    }

    /** Whether the class was rewritten to load its own fields lazily, with no proxy. */
    static boolean isEnhanced(Class<?> type) {
        return HIBERNATE && PersistentAttributeInterceptable.class.isAssignableFrom(type);
    }

    static boolean isPersistentCollection(Class<?> type) {
        return HIBERNATE && PersistentCollection.class.isAssignableFrom(type);
    }

    /** The entity behind a loaded proxy, or any other loaded value itself. */
    static Object loadedTarget(Object value) {
        if (!HIBERNATE) {
            return value;
        }
        if (!Hibernate.isInitialized(value)) {
            throw notLoaded();
        }
        return Hibernate.unproxy(value);
    }

    static void requireLoaded(Object enhanced, String attribute) {
        if (!Hibernate.isPropertyInitialized(enhanced, attribute)) {
            throw notLoaded().within(enhanced, "." + attribute);
        }
    }

    private static Refusal notLoaded() {
        return new Refusal(
                "it is lazy and Hibernate has not loaded it", "fetch it in the query, or return a record without it");
    }
}

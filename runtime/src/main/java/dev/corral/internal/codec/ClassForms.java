package dev.corral.internal.codec;

import dev.corral.internal.codec.BeanForm.Transient;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.springframework.objenesis.ObjenesisStd;

/** Builds the form of one of the app's own records or classes. */
final class ClassForms {
    private final Forms forms;

    ClassForms(Forms forms) {
        this.forms = forms;
    }

    Form of(Declared type) {
        Class<?> raw = type.raw();
        if (Fields.belongsToJdk(raw)) {
            throw forms.unsupported(
                    raw.getName() + " is not a value that can be stored",
                    "use a scalar, a java.time type, a collection, a record or a class of your own");
        }
        if (Modifier.isAbstract(raw.getModifiers())) {
            throw forms.unsupported(
                    raw.getName() + " is abstract and lists no subtypes",
                    "make it sealed, add @JsonSubTypes, or declare a concrete type");
        }
        if (raw.isMemberClass() && !Modifier.isStatic(raw.getModifiers())) {
            throw holdsItsSurroundings(raw);
        }
        try {
            return raw.isRecord() ? record(type) : bean(type);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(raw.getName() + " lacks a member that it declares", e);
        }
    }

    private Form record(Declared type) throws ReflectiveOperationException {
        List<Property> components = new ArrayList<>();
        for (RecordComponent component : type.raw().getRecordComponents()) {
            components.add(property(type, type.raw().getDeclaredField(component.getName())));
        }
        Class<?>[] signature =
                components.stream().map(part -> part.field().getType()).toArray(Class<?>[]::new);
        return new RecordForm(open(type.raw().getDeclaredConstructor(signature)), components);
    }

    private Form bean(Declared type) {
        Class<?> raw = type.raw();
        forms.note(Entities.isEntity(raw) ? "entity" : "bean");
        List<Property> properties = new ArrayList<>();
        List<Field> skipped = new ArrayList<>();
        for (Declared level = type;
                level.raw() != Object.class;
                level = level.resolve(level.raw().getGenericSuperclass())) {
            for (Field field : Fields.declaredBy(level.raw())) {
                requireOwn(raw, field);
                if (!Modifier.isTransient(field.getModifiers())) {
                    properties.add(property(level, field));
                } else if (!isBookkeeping(field)) {
                    skipped.add(open(field));
                }
            }
        }
        Supplier<?> blank = blank(raw, !skipped.isEmpty());
        return new BeanForm(raw, blank, properties, initialValues(raw, skipped, blank));
    }

    private void requireOwn(Class<?> type, Field field) {
        if (Fields.belongsToJdk(field.getDeclaringClass())) {
            throw forms.unsupported(
                    type.getName() + " inherits state from "
                            + field.getDeclaringClass().getName(),
                    "hold that data in a field instead of extending the class");
        }
        if (field.getName().startsWith("this$") || field.getName().startsWith("val$")) {
            throw holdsItsSurroundings(type);
        }
    }

    /** What Hibernate's enhancer and Lombok add for their own use, and set up again when it is missing. */
    private static boolean isBookkeeping(Field field) {
        return field.isSynthetic() || field.getName().startsWith("$");
    }

    /** No constructor runs, unless transient fields need their initialisers. */
    private Supplier<?> blank(Class<?> type, boolean hasTransients) {
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (hasTransients && constructor.getParameterCount() == 0) {
                Constructor<?> opened = open(constructor);
                return () -> construct(opened);
            }
        }
        return new ObjenesisStd(false).getInstantiatorOf(type)::newInstance;
    }

    private static Object construct(Constructor<?> constructor) {
        try {
            return constructor.newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private List<Transient> initialValues(Class<?> type, List<Field> fields, Supplier<?> blank) {
        if (fields.isEmpty()) {
            return List.of();
        }
        try {
            Object fresh = blank.get();
            return fields.stream()
                    .map(field -> new Transient(field, Fields.get(field, fresh)))
                    .toList();
        } catch (IllegalStateException e) {
            throw forms.unsupported(
                    "the no-argument constructor of " + type.getName() + ", which its transient fields need, throws",
                    "mend or remove it");
        }
    }

    private Property property(Declared holder, Field field) {
        forms.note(field.getName());
        return new Property(open(field), forms.of("." + field.getName(), holder.resolve(field.getGenericType())));
    }

    private <T extends AccessibleObject & Member> T open(T member) {
        if (!member.trySetAccessible()) {
            Class<?> owner = member.getDeclaringClass();
            throw forms.unsupported(
                    owner.getName() + " is closed to reflection",
                    "add 'opens " + owner.getPackageName() + ";' to " + owner.getModule());
        }
        return member;
    }

    private IllegalArgumentException holdsItsSurroundings(Class<?> type) {
        return forms.unsupported(
                type.getName() + " is an inner class, tied to the object or method around it",
                "make it a static class or a record");
    }
}

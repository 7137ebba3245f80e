package dev.corral.internal.codec;

import static java.lang.invoke.MethodHandles.constant;
import static java.lang.invoke.MethodHandles.dropArguments;
import static java.lang.invoke.MethodHandles.filterArguments;
import static java.lang.invoke.MethodHandles.foldArguments;
import static java.lang.invoke.MethodHandles.guardWithTest;
import static java.lang.invoke.MethodHandles.permuteArguments;
import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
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
    private final @Nullable FlatFields flat;
    /** {@code (Object record) int}: the first component that a rebuild changes, or -1. */
    private final MethodHandle firstChanged;

    RecordForm(Constructor<?> constructor, List<Property> components) throws ReflectiveOperationException {
        this.type = constructor.getDeclaringClass();
        this.constructor = constructor;
        this.components = components.toArray(Property[]::new);
        this.flat = FlatFields.of(components);
        this.firstChanged = firstChanged(constructor, components);
    }

    /** As one handle, the check on a constructor that only assigns compiles to almost nothing. */
    private static MethodHandle firstChanged(Constructor<?> constructor, List<Property> components)
            throws ReflectiveOperationException {
        Lookup lookup = MethodHandles.lookup();
        Class<?> type = constructor.getDeclaringClass();
        MethodHandle deepEquals =
                lookup.findStatic(Objects.class, "deepEquals", methodType(boolean.class, Object.class, Object.class));
        MethodHandle[] getters = new MethodHandle[components.size()];
        MethodHandle compare = dropArguments(constant(int.class, -1), 0, type, type);
        for (int i = getters.length - 1; i >= 0; i--) {
            getters[i] = lookup.unreflectGetter(components.get(i).field());
            MethodHandle boxed = getters[i].asType(methodType(Object.class, type));
            compare = guardWithTest(
                    filterArguments(deepEquals, 0, boxed, boxed),
                    compare,
                    dropArguments(constant(int.class, i), 0, type, type));
        }
        MethodHandle rebuild = permuteArguments(
                filterArguments(lookup.unreflectConstructor(constructor), 0, getters),
                methodType(type, type),
                new int[getters.length]);
        return foldArguments(compare, rebuild).asType(methodType(int.class, Object.class));
    }

    @Override
    public void write(Object value, Writing out) {
        if (value.getClass() != type) {
            throw Refusal.unexpectedClass(value, type);
        }
        out.json.writeStartArray();
        if (flat != null) {
            flat.write(value, out);
        } else {
            for (Property component : components) {
                component.write(value, out);
            }
        }
        out.json.writeEndArray();
        requireRebuildable(value);
    }

    private void requireRebuildable(Object value) {
        int changed;
        try {
            changed = (int) firstChanged.invokeExact(value);
        } catch (VirtualMachineError e) {
            throw e;
        } catch (Throwable e) {
            throw new Refusal(
                    "the constructor of " + type.getName() + " rejects the record's own components",
                    "make it accept what it produces");
        }
        if (changed >= 0) {
            throw new Refusal(
                            "the record's constructor changes this component each time it runs",
                            "move that step to a factory method")
                    .within(value, "." + components[changed].field().getName());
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
        try {
            return constructor.newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}

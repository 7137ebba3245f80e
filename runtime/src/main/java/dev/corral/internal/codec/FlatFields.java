package dev.corral.internal.codec;

import static java.lang.invoke.MethodHandles.catchException;
import static java.lang.invoke.MethodHandles.filterArguments;
import static java.lang.invoke.MethodHandles.foldArguments;
import static java.lang.invoke.MethodHandles.insertArguments;
import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes all the fields of an object through one method handle, which compiles to plain field reads where reflection
 * pays for each. Only objects that hold nothing but scalars qualify: they are most of a large value, and a handle's
 * frames would use up the stack in a deep one.
 */
final class FlatFields {
    private static final Lookup LOOKUP = MethodHandles.lookup();

    /** {@code (Object holder, Writing out) void} */
    private final MethodHandle all;

    private FlatFields(MethodHandle all) {
        this.all = all;
    }

    static @Nullable FlatFields of(List<Property> properties) throws ReflectiveOperationException {
        boolean flat = !properties.isEmpty()
                && properties.stream()
                        .map(Property::form)
                        .allMatch(form -> form instanceof ScalarForm<?> || form instanceof EnumForm);
        return flat ? new FlatFields(inTurn(properties)) : null;
    }

    void write(Object holder, Writing out) {
        try {
            all.invokeExact(holder, out);
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        }
    }

    private static MethodHandle inTurn(List<Property> properties) throws ReflectiveOperationException {
        int half = properties.size() / 2;
        return half == 0
                ? writer(properties.get(0))
                : foldArguments(
                        inTurn(properties.subList(half, properties.size())), inTurn(properties.subList(0, half)));
    }

    private static MethodHandle writer(Property property) throws ReflectiveOperationException {
        Class<?> type = property.field().getType();
        MethodHandle write = type == long.class || type == int.class
                ? own("number", long.class, Writing.class)
                : own("value", Form.class, Object.class, Writing.class).bindTo(property.form());
        MethodHandle getter = LOOKUP.unreflectGetter(property.field())
                .asType(methodType(write.type().parameterType(0), Object.class));
        MethodHandle refuse = own("refuse", String.class, RuntimeException.class, Object.class);
        return catchException(
                filterArguments(write, 0, getter),
                RuntimeException.class,
                insertArguments(refuse, 0, "." + property.field().getName()));
    }

    private static MethodHandle own(String name, Class<?>... parameters) throws ReflectiveOperationException {
        return LOOKUP.findStatic(FlatFields.class, name, methodType(void.class, parameters));
    }

    static void number(long value, Writing out) {
        out.json.writeNumber(value);
    }

    static void value(Form form, @Nullable Object value, Writing out) {
        out.value(form, value);
    }

    @SuppressWarnings("DoNotCallSuggester") // A handle calls it.
    static void refuse(String step, RuntimeException failure, Object holder) {
        throw Refusal.of(failure).within(holder, step);
    }
}

package dev.corral.generated;

import dev.corral.keys.CacheRef;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The base of a generated description. Its constructor adds a {@link MethodRow} for each annotated method, and whatever
 * needs code is a numbered case of one of three switches. That compiles faster than a method for each question.
 *
 * <p>An {@code element} and a {@code result} are what {@link MethodDescription} says, and null where it has none.
 */
public abstract class MethodTable implements ClassDescription {
    private final List<MethodDescription> rows = new ArrayList<>();
    private final List<Runnable> checks = new ArrayList<>();

    /** An empty table. */
    protected MethodTable() {}

    @Override
    public final List<MethodDescription> methods() {
        checks.forEach(Runnable::run);
        return List.copyOf(rows);
    }

    /** Adds the row of the method with this {@link MethodDescription#signature}. */
    protected final MethodRow method(String signature) {
        MethodRow row = new MethodRow(this, signature);
        rows.add(row);
        return row;
    }

    /** Adds the rows of another table, for a class with more cases than one switch should hold. */
    protected final void include(MethodTable more) {
        rows.addAll(more.rows);
    }

    /** Has {@link #methods} run {@link KeyGroups#requireUnchanged}. */
    protected final void expectFields(Class<?> keyType, int fields, Class<?> user) {
        checks.add(() -> KeyGroups.requireUnchanged(keyType, fields, user));
    }

    /** The entry that a cached method reads. Every hit comes through here, so it has a small switch to itself. */
    protected CacheRef<?> entry(int number, Inputs in, @Nullable Object[] arguments, @Nullable Object element) {
        throw noCase(number);
    }

    /** What any other builder gives. */
    protected Object build(
            int number, Inputs in, @Nullable Object[] arguments, @Nullable Object element, @Nullable Object result) {
        throw noCase(number);
    }

    /** What a method that an annotation names returns; null for a {@code void} one. */
    protected @Nullable Object call(int number, Inputs in, @Nullable Object[] arguments, @Nullable Object result)
            throws Throwable {
        throw noCase(number);
    }

    /** For the default of a switch. */
    protected static IllegalArgumentException noCase(int number) {
        return new IllegalArgumentException("No case " + number);
    }

    /** A result without its {@code Optional}. */
    protected static @Nullable Object unwrap(@Nullable Object result) {
        return result instanceof Optional<?> optional ? optional.orElse(null) : result;
    }

    static IllegalStateException outdated(String signature) {
        return new IllegalStateException("The code generated for " + signature
                + " is older than its annotations. Rebuild with corral-processor on the processor path.");
    }
}

package dev.corral.generated;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The base of descriptions that were generated before {@link MethodTable}, so that libraries built with them still run.
 */
public abstract class NumberedMethod implements MethodDescription {
    /** Which method this is. */
    protected final int number;

    private final String signature;
    private final List<String> templates;

    /** Describes the method with this number. */
    protected NumberedMethod(int number, String signature, String[] templates) {
        this.number = number;
        this.signature = signature;
        this.templates = List.of(templates);
    }

    /** A result without its {@code Optional}. */
    protected static @Nullable Object unwrap(@Nullable Object result) {
        return MethodTable.unwrap(result);
    }

    @Override
    public final String signature() {
        return signature;
    }

    @Override
    public final List<String> templates() {
        return templates;
    }
}

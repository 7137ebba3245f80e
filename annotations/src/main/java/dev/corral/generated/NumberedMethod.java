package dev.corral.generated;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Lets one generated class describe many methods by switching on a number, which compiles faster than a class each. */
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
        return result instanceof Optional<?> optional ? optional.orElse(null) : result;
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

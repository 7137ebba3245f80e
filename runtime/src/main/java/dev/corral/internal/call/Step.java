package dev.corral.internal.call;

import org.jspecify.annotations.Nullable;

/** The rest of a method's chain. It does not throw: a failure is a flow. */
public interface Step {
    Flow<@Nullable Object> run(Call call);
}

package dev.corral.internal.call;

import org.jspecify.annotations.Nullable;

/**
 * What one kind of annotation does to the calls of one method.
 *
 * @param <I> what it needs to know of a call
 */
public interface Policy<I> {
    /** Builds keys and reads the tenant. Runs on the caller's thread, before any policy waits or the method runs. */
    I read(Call call) throws Throwable;

    /** Decides whether and when the rest of the chain runs. */
    Flow<@Nullable Object> run(I input, Call call, Step next) throws Throwable;
}

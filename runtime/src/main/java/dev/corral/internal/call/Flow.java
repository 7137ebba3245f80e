package dev.corral.internal.call;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of a step: a value, a failure, or one of those later.
 *
 * <p>It lets each policy be written once for plain methods and for futures. A plain call blocks in {@link Call#await},
 * so its flows are always done and {@link #then} is a direct call on the caller's thread. Unlike a future, a flow never
 * wraps an exception, and a later one does nothing until its single consumer calls {@link #start}.
 */
public abstract sealed class Flow<T extends @Nullable Object> {
    /** What follows a value. */
    public interface Next<T extends @Nullable Object, R extends @Nullable Object> {
        Flow<R> apply(T value) throws Throwable;
    }

    /** Work that may throw. */
    public interface Work<R extends @Nullable Object> {
        Flow<R> run() throws Throwable;
    }

    private static final Flow<Boolean> DONE = of(true);

    private Flow() {}

    @SuppressWarnings("NullAway") // It does not follow a nullable type argument to the parameter.
    public static <T extends @Nullable Object> Flow<T> of(@Nullable T value) {
        return new Value<>(value);
    }

    /** A step with nothing to say but that it is done. Its value is true. */
    public static Flow<Boolean> done() {
        return DONE;
    }

    public static <T extends @Nullable Object> Flow<T> failed(Throwable failure) {
        return new Failure<>(failure);
    }

    /** Runs the work now, and turns what it throws into a failure. */
    public static <T extends @Nullable Object> Flow<T> attempt(Work<T> work) {
        try {
            return work.run();
        } catch (Throwable failure) {
            return failed(failure);
        }
    }

    /** Repeats the round until it gives true. */
    public static Flow<Boolean> until(Work<Boolean> round) {
        while (true) {
            Flow<Boolean> flow = attempt(round);
            if (!(flow instanceof Value<Boolean> finished) || finished.value) {
                return flow.then(over -> over ? DONE : until(round));
            }
        }
    }

    static <T extends @Nullable Object> Flow<T> later(Consumer<Consumer<Flow<T>>> start) {
        return new Later<>(start);
    }

    /** Goes on from a value; a failure passes through. */
    public final <R extends @Nullable Object> Flow<R> then(Next<T, R> next) {
        return handle(next, Flow::failed);
    }

    /** Goes on from a failure; a value passes through. */
    public final Flow<T> recover(Next<Throwable, T> next) {
        return handle(Flow::of, next);
    }

    /** Cleans up either way. The outcome stands unless the clean-up fails. */
    public final <C extends @Nullable Object> Flow<T> always(Work<C> cleanUp) {
        return handle(
                value -> attempt(cleanUp).then(done -> of(value)),
                failure -> attempt(cleanUp).then(done -> failed(failure)));
    }

    /** Goes on from either. What {@code onValue} throws does not reach {@code onFailure}. */
    public abstract <R extends @Nullable Object> Flow<R> handle(Next<T, R> onValue, Next<Throwable, R> onFailure);

    /** The value of a flow that is done. Throws its failure as it is, checked or not. */
    public abstract T get();

    /** Hands the flow over once it is done. */
    public void start(Consumer<Flow<T>> whenDone) {
        whenDone.accept(this);
    }

    private static <A extends @Nullable Object, R extends @Nullable Object> Flow<R> apply(Next<A, R> next, A input) {
        try {
            return next.apply(input);
        } catch (Throwable failure) {
            return failed(failure);
        }
    }

    private static final class Value<T extends @Nullable Object> extends Flow<T> {
        final T value;

        Value(T value) {
            this.value = value;
        }

        @Override
        public <R extends @Nullable Object> Flow<R> handle(Next<T, R> onValue, Next<Throwable, R> onFailure) {
            return Flow.apply(onValue, value);
        }

        @Override
        public T get() {
            return value;
        }
    }

    private static final class Failure<T extends @Nullable Object> extends Flow<T> {
        final Throwable failure;

        Failure(Throwable failure) {
            this.failure = failure;
        }

        @Override
        public <R extends @Nullable Object> Flow<R> handle(Next<T, R> onValue, Next<Throwable, R> onFailure) {
            return Flow.apply(onFailure, failure);
        }

        @Override
        public T get() {
            throw this.<RuntimeException>rethrow();
        }

        @SuppressWarnings("unchecked")
        private <X extends Throwable> AssertionError rethrow() throws X {
            throw (X) failure;
        }
    }

    private static final class Later<T extends @Nullable Object> extends Flow<T> {
        final Consumer<Consumer<Flow<T>>> start;

        Later(Consumer<Consumer<Flow<T>>> start) {
            this.start = start;
        }

        @Override
        public <R extends @Nullable Object> Flow<R> handle(Next<T, R> onValue, Next<Throwable, R> onFailure) {
            return new Later<>(
                    whenDone -> start(done -> done.handle(onValue, onFailure).start(whenDone)));
        }

        @Override
        public T get() {
            throw new IllegalStateException("Only a call that returns a future can end later");
        }

        @Override
        public void start(Consumer<Flow<T>> whenDone) {
            start.accept(whenDone);
        }
    }
}

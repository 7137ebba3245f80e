package dev.corral.internal.call;

import dev.corral.internal.support.Background;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How a call that returns a future waits: by going on later, on a pool thread that has the caller's context.
 *
 * <p>A pinned call blocks instead until its method has started, because that needs this very thread: for its
 * transaction, say. A lock or a limit also blocks for its first reply, so that an uncontended method stays where it
 * was called.
 */
@SuppressWarnings("FutureReturnValueIgnored") // Each callback takes the failure as well as the value.
final class FutureWaits {
    private final Background background;
    private final Executor context;
    private final boolean pinned;
    private final CompletableFuture<@Nullable Object> result = new CompletableFuture<>();
    private boolean blocksForReplies;
    private volatile boolean detached;

    FutureWaits(Background background, Executor context, boolean pinned, boolean cached) {
        this.background = background;
        this.context = context;
        this.pinned = pinned;
        this.blocksForReplies = pinned || !cached;
    }

    boolean detached() {
        return detached;
    }

    void methodStarts() {
        if (result.isCancelled()) {
            throw new CancellationException("The caller cancelled before the method ran.");
        }
        blocksForReplies = pinned;
    }

    <T extends @Nullable Object> Flow<T> await(CompletableFuture<T> reply) {
        return reply.isDone() || (blocksForReplies && !detached) ? BlockingWaits.await(reply) : later(reply);
    }

    Flow<Boolean> waitFor(CompletableFuture<?> signal, long nanos) {
        if (pinned && !detached) {
            return BlockingWaits.waitFor(signal, nanos);
        }
        CompletableFuture<Boolean> over = new CompletableFuture<>();
        Future<?> timeout = background.after(nanos, () -> over.complete(false));
        over.whenComplete((came, failure) -> timeout.cancel(false));
        signal.whenComplete((value, failure) -> over.complete(true));
        result.whenComplete((value, failure) -> over.cancel(false));
        return later(over);
    }

    /** The method's own future is never cancelled: its work would go on regardless, outside the lock or lease. */
    Flow<@Nullable Object> follow(CompletionStage<?> stage) {
        CompletableFuture<@Nullable Object> outcome = new CompletableFuture<>();
        stage.whenComplete((value, failure) -> {
            if (failure == null) {
                outcome.complete(value);
            } else {
                // Wrapped, so that join gives back this very exception even when it is a cancellation.
                outcome.completeExceptionally(new CompletionException(BlockingWaits.unwrap(failure)));
            }
        });
        return outcome.isDone() ? BlockingWaits.await(outcome) : later(outcome);
    }

    CompletableFuture<@Nullable Object> complete(Flow<@Nullable Object> chain) {
        chain.handle(
                        value -> Flow.of(result.complete(value)),
                        failure -> Flow.of(result.completeExceptionally(failure)))
                .start(done -> {});
        return result;
    }

    private <T extends @Nullable Object> Flow<T> later(CompletableFuture<T> future) {
        detached = true;
        return Flow.later(whenDone -> future.whenComplete((value, failure) -> background.resume(() ->
                resume(failure == null ? Flow.of(value) : Flow.failed(BlockingWaits.unwrap(failure)), whenDone))));
    }

    private <T extends @Nullable Object> void resume(Flow<T> outcome, Consumer<Flow<T>> whenDone) {
        AtomicBoolean resumed = new AtomicBoolean();
        try {
            context.execute(() -> {
                resumed.set(true);
                whenDone.accept(outcome);
            });
        } catch (Throwable contextFailure) {
            // The chain must still unwind, to free what it holds and answer the caller.
            if (!resumed.get()) {
                whenDone.accept(Flow.failed(contextFailure));
            }
        }
    }
}

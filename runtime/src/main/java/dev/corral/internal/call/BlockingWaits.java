package dev.corral.internal.call;

import dev.corral.CorralException;
import dev.corral.internal.support.Yields;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** How a plain call waits: on its own thread. */
final class BlockingWaits {
    private BlockingWaits() {}

    static <T extends @Nullable Object> Flow<T> await(CompletableFuture<T> reply) {
        try {
            return Flow.of(Yields.SHARED.join(reply));
        } catch (CompletionException | CancellationException e) {
            return Flow.failed(unwrap(e));
        }
    }

    static Flow<Boolean> waitFor(CompletableFuture<?> signal, long nanos) {
        try {
            signal.get(nanos, TimeUnit.NANOSECONDS);
            return Flow.done();
        } catch (ExecutionException | CancellationException e) {
            return Flow.done();
        } catch (TimeoutException e) {
            return Flow.of(false);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Flow.failed(new CorralException("Interrupted while waiting; the method did not run.", e));
        }
    }

    static Throwable unwrap(Throwable failure) {
        return failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure;
    }
}

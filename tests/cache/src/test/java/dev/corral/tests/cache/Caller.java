package dev.corral.tests.cache;

import dev.corral.testkit.Await;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A call on a thread of its own. */
final class Caller<T> {
    final Thread thread;
    private final CompletableFuture<T> result = new CompletableFuture<>();

    private Caller(Callable<T> call) {
        thread = new Thread(() -> {
            try {
                result.complete(call.call());
            } catch (Throwable e) {
                result.completeExceptionally(e);
            }
        });
        thread.setDaemon(true);
    }

    static <T> Caller<T> start(Callable<T> call) {
        Caller<T> caller = new Caller<>(call);
        caller.thread.start();
        return caller;
    }

    /** Starts many, and returns once each waits for a load or stands at a gate. */
    static <T> List<Caller<T>> waiting(int count, Callable<T> call) {
        List<Caller<T>> callers =
                Stream.generate(() -> start(call)).limit(count).toList();
        callers.forEach(Caller::awaitWaiting);
        return callers;
    }

    /** A wait for a reply has no time limit of its own, so a timed wait is one for a load. */
    Caller<T> awaitWaiting() {
        Await.until("the caller to wait", () -> thread.getState() == Thread.State.TIMED_WAITING || result.isDone());
        return this;
    }

    boolean done() {
        return result.isDone();
    }

    T get() {
        return get(Await.TIMEOUT);
    }

    T get(Duration timeout) {
        return result.orTimeout(timeout.toSeconds(), TimeUnit.SECONDS).join();
    }

    Throwable failure() {
        return result.handle((value, failure) -> failure)
                .orTimeout(Await.TIMEOUT.toSeconds(), TimeUnit.SECONDS)
                .join();
    }
}

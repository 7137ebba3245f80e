package dev.corral.tests.locks;

import static org.assertj.core.api.Assertions.catchThrowable;

import dev.corral.HeldLock;
import dev.corral.LockLostException;
import dev.corral.testkit.Await;
import dev.corral.testkit.Gate;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Runs calls on other threads. */
final class Callers {
    private Callers() {}

    /** A call on a thread of its own. */
    record Caller(Thread thread, CompletableFuture<Void> outcome) {
        void join() {
            await(outcome);
        }
    }

    static Caller start(Runnable call) {
        CompletableFuture<Void> outcome = new CompletableFuture<>();
        Thread thread = new Thread(() -> {
            try {
                call.run();
                outcome.complete(null);
            } catch (Throwable failure) {
                outcome.completeExceptionally(failure);
            }
        });
        thread.setDaemon(true);
        thread.start();
        return new Caller(thread, outcome);
    }

    /** Starts a call and returns once it waits for a lock, the only timed wait that it has. */
    static Caller startWaiting(Runnable call) {
        Caller caller = start(call);
        Await.until("the caller waits", () -> caller.thread().getState() == Thread.State.TIMED_WAITING);
        return caller;
    }

    /** Starts a locked call and returns once it is inside. Closing the result lets it finish. */
    static Holder holding(Consumer<Runnable> lockedCall) {
        Gate gate = new Gate();
        AtomicReference<HeldLock> lock = new AtomicReference<>();
        Caller caller = start(() -> lockedCall.accept(() -> {
            lock.set(HeldLock.current());
            gate.enter();
        }));
        Await.until(
                "the holder is inside",
                () -> gate.entries() > 0 || caller.outcome().isDone());
        if (gate.entries() == 0) {
            caller.join();
            throw new AssertionError("The holder's method did not run");
        }
        return new Holder(caller, gate, lock.get());
    }

    record Holder(Caller caller, Gate gate, HeldLock lock) implements AutoCloseable {
        @Override
        public void close() {
            gate.release();
            caller.join();
        }
    }

    static void together(int threads, IntConsumer call) {
        IntStream.range(0, threads)
                .mapToObj(i -> start(() -> call.accept(i)))
                .toList()
                .forEach(Caller::join);
    }

    /** The value, or the unchecked failure itself. */
    static <T> T await(CompletableFuture<T> future) {
        try {
            return future.copy().orTimeout(10, TimeUnit.MINUTES).join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException unchecked ? unchecked : e;
        }
    }

    static void awaitLoss(HeldLock lock) {
        Await.until(
                "the holder learns of its loss", () -> catchThrowable(lock::ensureHeld) instanceof LockLostException);
    }
}

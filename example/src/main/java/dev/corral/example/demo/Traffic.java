package dev.corral.example.demo;

import dev.corral.testkit.Await;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;

/** Callers that each repeat one thing, until they are closed. Closing throws what any of them threw. */
final class Traffic implements AutoCloseable {
    private final List<CompletableFuture<Void>> callers = new ArrayList<>();
    private volatile boolean stopped;

    Traffic(int count, Duration pause, IntConsumer action) {
        for (int i = 0; i < count; i++) {
            int caller = i;
            callers.add(CompletableFuture.runAsync(
                    () -> {
                        while (!stopped) {
                            action.accept(caller);
                            Await.pause(pause);
                        }
                    },
                    work -> new Thread(work, "caller-" + caller).start()));
        }
    }

    @Override
    public void close() {
        stopped = true;
        callers.forEach(CompletableFuture::join);
    }
}

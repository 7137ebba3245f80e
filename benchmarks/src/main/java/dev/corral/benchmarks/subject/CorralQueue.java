package dev.corral.benchmarks.subject;

import dev.corral.annotations.WriteBehind;
import dev.corral.benchmarks.harness.Origin;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/** Corral's write-behind queue, around no work. */
public class CorralQueue {
    private final Map<Long, CompletableFuture<Boolean>> awaited = new ConcurrentHashMap<>();

    @WriteBehind(name = "view", key = "{id}")
    public void record(long id) {
        CompletableFuture<Boolean> ran = awaited.remove(id);
        if (ran != null) {
            ran.complete(Origin.run(true));
        }
    }

    /** Completes when a worker has run the next call for this id. */
    public CompletableFuture<Boolean> nextRun(long id) {
        return awaited.computeIfAbsent(id, key -> new CompletableFuture<>());
    }
}

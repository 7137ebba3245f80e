package dev.corral.internal.memory;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.corral.internal.queue.QueueSettings;
import dev.corral.internal.queue.QueueStore;
import dev.corral.internal.queue.QueuedCall;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Queues in this JVM. They end with it. */
public final class MemoryQueueStore implements QueueStore {
    private final Map<String, MemoryQueue> queues = new ConcurrentHashMap<>();

    @Override
    public void onArrival(QueueSettings queue, Runnable listener) {
        of(queue).listener = listener;
    }

    @Override
    public CompletableFuture<?> checkDurable(QueueSettings queue) {
        return completedFuture(true);
    }

    @Override
    public CompletableFuture<Boolean> append(QueueSettings queue, QueuedCall call) {
        return announce(queue, of(queue).offer(call));
    }

    @Override
    public CompletableFuture<Next> next(QueueSettings queue, @Nullable Outcome last, @Nullable String token) {
        return completedFuture(of(queue).next(last, token));
    }

    @Override
    public CompletableFuture<Boolean> renew(QueueSettings queue, Job job) {
        return completedFuture(of(queue).renew(job));
    }

    @Override
    public CompletableFuture<Survey> survey(QueueSettings queue, Collection<String> methods) {
        return completedFuture(of(queue).survey());
    }

    @Override
    public CompletableFuture<List<Dead>> deadLetters(QueueSettings queue, String afterId, int most) {
        return completedFuture(of(queue).deadAfter(afterId, most));
    }

    @Override
    public CompletableFuture<Boolean> releaseDead(QueueSettings queue, String id, boolean replay) {
        return announce(queue, of(queue).releaseDead(id, replay));
    }

    private CompletableFuture<Boolean> announce(QueueSettings queue, boolean changed) {
        if (changed) {
            of(queue).listener.run();
        }
        return completedFuture(changed);
    }

    private MemoryQueue of(QueueSettings queue) {
        return queues.computeIfAbsent(queue.name(), name -> new MemoryQueue(queue));
    }
}

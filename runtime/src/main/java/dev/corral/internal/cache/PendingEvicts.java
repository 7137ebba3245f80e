package dev.corral.internal.cache;

import dev.corral.internal.call.Services;
import dev.corral.internal.support.QuietLog;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.slf4j.LoggerFactory;

/** Evicts that the store did not acknowledge. They are retried until it does, and what they cover is not served. */
final class PendingEvicts {
    private static final int MOST = 10_000;

    /** Has an identity, so that an acknowledgement cannot clear a later evict of the same key. */
    private static final class Ticket {
        final Eviction eviction;

        Ticket(Eviction eviction) {
            this.eviction = eviction;
        }
    }

    private final Map<String, Ticket> tickets = new ConcurrentHashMap<>();
    private final CacheStore store;
    private final Generations generations;
    private final Supplier<List<Eviction>> everything;
    private final AtomicBoolean retrying = new AtomicBoolean();
    private final QuietLog log = new QuietLog(PendingEvicts.class);

    @SuppressWarnings("FutureReturnValueIgnored") // What a round leaves behind is the next one's work.
    PendingEvicts(Services services, CacheStore store, Generations generations, Supplier<List<Eviction>> everything) {
        this.store = store;
        this.generations = generations;
        this.everything = everything;
        services.metrics().gauge("corral.cache.evictions.pending", tickets::size);
        services.background().every(Duration.ofMillis(100), () -> {
            if (!tickets.isEmpty() && !retrying.getAndSet(true)) {
                retry().whenComplete((done, failure) -> retrying.set(false));
            }
        });
    }

    void add(Eviction eviction, Throwable cause) {
        log.warn(
                "An evict failed and will be retried; until then other JVMs may serve the old value: {}",
                cause.toString());
        if (tickets.size() < MOST) {
            remember(eviction);
        } else if (eviction.cache() != null) {
            remember(eviction.cache().allEntries(true));
        } else {
            everything.get().forEach(this::remember);
        }
    }

    boolean covers(Slot slot) {
        if (!tickets.isEmpty()) {
            for (String key : slot.keys()) {
                if (tickets.containsKey(key)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Tries once more, and says what is lost. */
    void close() {
        retry().exceptionally(failure -> null).join();
        if (!tickets.isEmpty()) {
            LoggerFactory.getLogger(PendingEvicts.class)
                    .error(
                            "Closing with {} evicts that Redis never took. Those without a row in the outbox are lost, and their entries stay until they expire.",
                            tickets.size());
        }
    }

    private void remember(Eviction eviction) {
        tickets.put(eviction.key(), new Ticket(eviction));
        generations.evicted(eviction.key());
    }

    private CompletableFuture<Void> retry() {
        return store.together(() -> CompletableFuture.allOf(tickets.values().stream()
                .map(ticket -> ticket.eviction
                        .resend(store, generations)
                        .thenRun(() -> tickets.remove(ticket.eviction.key(), ticket)))
                .toArray(CompletableFuture[]::new)));
    }
}

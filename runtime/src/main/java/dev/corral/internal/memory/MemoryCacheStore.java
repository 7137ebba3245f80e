package dev.corral.internal.memory;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.corral.internal.cache.CacheStore;
import dev.corral.internal.cache.Claim;
import dev.corral.internal.cache.Entry;
import dev.corral.internal.cache.Payload;
import dev.corral.internal.cache.Slot;
import dev.corral.internal.support.Signals;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Entries in this JVM. Like a full Redis, it drops entries to stay in bounds. */
public final class MemoryCacheStore implements CacheStore {
    private static final long MOST_BYTES = 256L << 20;
    private static final int MOST_EPOCHS = 1_000_000;

    private final Cache<String, MemoryEntry> entries = Caffeine.newBuilder()
            .maximumWeight(MOST_BYTES)
            .<String, MemoryEntry>weigher((key, entry) -> entry.weight())
            .executor(Runnable::run)
            .build();
    private final Cache<String, Epoch> epochs = Caffeine.newBuilder()
            .maximumSize(MOST_EPOCHS)
            .executor(Runnable::run)
            .build();
    private final Signals signals = new Signals();
    private final long startNanos = System.nanoTime();
    private final long settleNanos;

    public MemoryCacheStore(Duration settle) {
        settleNanos = settle.toNanos();
        signals.subscribed(true);
    }

    @Override
    public synchronized CompletableFuture<@Nullable Entry> read(Slot slot) {
        MemoryEntry entry = entries.getIfPresent(slot.key());
        return completedFuture(entry == null ? null : entry.read(epoch(slot).id()));
    }

    @Override
    public synchronized CompletableFuture<Claim> claim(Slot slot, Claim.Request request) {
        return completedFuture(entry(slot.key()).claim(epoch(slot), request));
    }

    @Override
    public synchronized CompletableFuture<Boolean> renew(Slot slot, long lease) {
        return completedFuture(entry(slot.key()).isLeased(lease));
    }

    @Override
    public CompletableFuture<@Nullable Entry> store(Slot slot, long lease, Payload payload) {
        return this.<@Nullable Entry>answer(slot.key(), entry -> entry.store(lease, payload));
    }

    @Override
    public CompletableFuture<?> abandon(Slot slot, long lease, Duration pause) {
        return change(slot.key(), entry -> entry.abandon(lease, pause));
    }

    @Override
    public CompletableFuture<?> reserve(Slot slot, long token) {
        return change(slot.key(), entry -> entry.reserve(token));
    }

    @Override
    public CompletableFuture<?> replace(Slot slot, long token, long sinceNanos, Payload payload) {
        return change(slot.key(), entry -> entry.replace(epoch(slot), token, sinceNanos, payload));
    }

    @Override
    public CompletableFuture<?> fill(Slot slot, long sinceNanos, Payload payload) {
        return change(slot.key(), entry -> entry.fill(epoch(slot), sinceNanos, payload));
    }

    @Override
    public CompletableFuture<?> evict(String key) {
        return change(key, MemoryEntry::evict);
    }

    @Override
    public synchronized CompletableFuture<?> advance(String epoch) {
        epochs.put(epoch, new Epoch(CacheStore.newId(), System.nanoTime() - startNanos));
        return completedFuture(true);
    }

    @Override
    public <T> T together(Supplier<T> work) {
        return work.get();
    }

    @Override
    public Signals signals() {
        return signals;
    }

    @Override
    public void onEvicted(Consumer<String> listener) {
        // No other JVM shares this store.
    }

    private CompletableFuture<?> change(String key, Consumer<MemoryEntry> change) {
        return answer(key, entry -> {
            change.accept(entry);
            return true;
        });
    }

    private <T extends @Nullable Object> CompletableFuture<T> answer(String key, Function<MemoryEntry, T> change) {
        T answer;
        synchronized (this) {
            MemoryEntry entry = entry(key);
            answer = change.apply(entry);
            // Put again, to be weighed again.
            entries.put(key, entry);
        }
        signals.wake(key);
        return completedFuture(answer);
    }

    private MemoryEntry entry(String key) {
        return entries.get(key, absent -> new MemoryEntry(startNanos, settleNanos));
    }

    private Epoch epoch(Slot slot) {
        Epoch all = new Epoch(0, Epoch.NEVER);
        for (int i = 1; i < slot.keys().length; i++) {
            all = all.and(epochs.get(slot.keys()[i], absent -> new Epoch(CacheStore.newId(), Epoch.NEVER)));
        }
        return all;
    }
}

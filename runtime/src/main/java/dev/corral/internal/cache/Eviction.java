package dev.corral.internal.cache;

import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Something to remove: one entry, or everything under an epoch.
 *
 * @param cache whose entries it removes; null for a tag, which may be in any
 */
record Eviction(String key, boolean epoch, @Nullable Cache cache) {
    static Eviction ofEntry(Slot slot) {
        return new Eviction(slot.key(), false, slot.cache);
    }

    static Eviction ofEpoch(String key, @Nullable Cache cache) {
        return new Eviction(key, true, cache);
    }

    /** Sends one that was left undone, and ends this JVM's copies once the store has it. */
    CompletableFuture<Void> resend(CacheStore store, Generations generations) {
        return send(store).thenRun(() -> generations.evicted(key));
    }

    CompletableFuture<?> send(CacheStore store) {
        return epoch ? store.advance(key) : store.evict(key);
    }
}

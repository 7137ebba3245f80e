package dev.corral.internal.cache;

import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * What a write does to the cache: an eviction, and for a write-through the value that takes the entry's place.
 */
record Change(Eviction eviction, @Nullable Replacement replacement) {
    /**
     * A value to write through.
     *
     * @param token what the write reserved, or zero
     * @param sinceNanos when the write first looked at the database
     */
    record Replacement(Slot slot, Object value, Payload payload, long token, long sinceNanos) {}

    Change(Eviction eviction) {
        this(eviction, null);
    }

    /** A write-through, or an evict where the value is null or cannot be stored. */
    static Change writing(Slot slot, @Nullable Object value, long token, @Nullable Long sinceNanos) {
        Eviction eviction = Eviction.ofEntry(slot);
        if (value == null || sinceNanos == null || !slot.cache.settings.enabled()) {
            return new Change(eviction);
        }
        Payload payload = slot.cache.encode(value, 0);
        return new Change(eviction, payload == null ? null : new Replacement(slot, value, payload, token, sinceNanos));
    }

    Change evictOnly() {
        return new Change(eviction);
    }

    /** Drops the value if it changed since it was returned, as an entity does when a flush raises its version. */
    Change unlessAltered() {
        return replacement == null
                        || replacement.slot().cache.stillEncodesAs(replacement.value(), replacement.payload())
                ? this
                : evictOnly();
    }

    CompletableFuture<?> send(CacheStore store) {
        return replacement == null
                ? eviction.send(store)
                : store.replace(
                        replacement.slot(), replacement.token(), replacement.sinceNanos(), replacement.payload());
    }
}

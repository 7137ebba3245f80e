package dev.corral.internal.redis;

import dev.corral.internal.cache.CacheStore;
import dev.corral.internal.cache.Slot;
import dev.corral.internal.redis.link.RedisLink;
import dev.corral.internal.redis.link.Script;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Gives a script what it needs to judge an entry by its epochs. It reads them itself, along with the entry, except on
 * Cluster, where they lie in other slots and take a round trip of their own.
 */
final class Scopes {
    private static final Script EPOCH = Script.load("cache/epochs.lua", "cache/epoch.lua");

    /**
     * The epochs that the script reads itself, among its keys, and the sum of the others.
     *
     * @param sinceMicros on the entry's node; negative for now, and zero for too long ago
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Scope(String[] keys, long stamp, long evictedMicros, long sinceMicros) {}

    /** How long an evict is remembered. */
    final long markerMillis;

    private final RedisLink link;
    private final long settleMillis;

    Scopes(RedisLink link, Duration settle) {
        this.link = link;
        this.settleMillis = settle.toMillis();
        this.markerMillis = CacheStore.MARKER_LIFE.plus(settle).toMillis();
    }

    /** Runs a step for a caller whose view of the database dates from then; null if it has yet to look. */
    CompletableFuture<Object> run(
            Slot slot, @Nullable Long sinceNanos, Function<Scope, CompletableFuture<Object>> step) {
        String[] keys = slot.keys();
        long since = sinceNanos == null ? -1 : link.microsAt(keys[0], sinceNanos);
        if (!link.clustered()) {
            return step.apply(new Scope(keys, 0, 0, since));
        }
        return link.together(() -> {
                    CompletableFuture<Scope> scope =
                            CompletableFuture.completedFuture(new Scope(new String[] {keys[0]}, 0, 0, since));
                    for (int i = 1; i < keys.length; i++) {
                        String epoch = keys[i];
                        scope = scope.thenCombine(
                                link.run(EPOCH, new String[] {epoch}, CacheStore.newId(), epochMillis(slot)),
                                (sum, reply) -> add(sum, epoch, (List<?>) reply, sinceNanos));
                    }
                    return scope;
                })
                .thenCompose(step);
    }

    /** The numbers that every such step starts with, and then its own. */
    byte[] terms(Slot slot, Scope scope, long... own) {
        long[] common = {
            slot.shape(),
            scope.stamp(),
            scope.evictedMicros(),
            scope.sinceMicros(),
            CacheStore.newId(),
            epochMillis(slot),
            markerMillis,
            settleMillis
        };
        long[] all = Arrays.copyOf(common, common.length + own.length);
        System.arraycopy(own, 0, all, common.length, own.length);
        return Numbers.pack(all);
    }

    /** Each node has its own clock, so an epoch's evict is judged by that, and only then moved to the entry's. */
    private Scope add(Scope sum, String epoch, List<?> reply, @Nullable Long sinceNanos) {
        long evicted = (Long) reply.get(1);
        long now = System.nanoTime();
        long moved = evicted == 0 ? 0 : evicted - link.microsAt(epoch, now) + link.microsAt(sum.keys()[0], now);
        boolean outdated = sinceNanos != null && evicted > link.microsAt(epoch, sinceNanos);
        return new Scope(
                sum.keys(),
                (sum.stamp() + (Long) reply.get(0)) & EntryFormat.ID_MASK,
                Math.max(sum.evictedMicros(), sum.sinceMicros() > 0 ? Math.min(moved, sum.sinceMicros()) : moved),
                outdated ? 0 : sum.sinceMicros());
    }

    /** An epoch outlasts the values under it, with time for their loads. */
    private long epochMillis(Slot slot) {
        return slot.lifeMillis() + markerMillis;
    }
}

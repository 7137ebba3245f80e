package dev.corral.internal.redis;

import dev.corral.internal.cache.CacheStore;
import dev.corral.internal.cache.Claim;
import dev.corral.internal.cache.Entry;
import dev.corral.internal.cache.Payload;
import dev.corral.internal.cache.Slot;
import dev.corral.internal.redis.link.Bundle;
import dev.corral.internal.redis.link.RedisLink;
import dev.corral.internal.redis.link.Script;
import dev.corral.internal.support.Signals;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Entries in Redis. A hit is a read of the entry and its epochs; every other step is a script. */
public final class RedisCacheStore implements CacheStore {
    /** The steps that a full Redis should refuse. */
private static final Bundle FILLING = new Bundle("cache/entry.lua", "cache/epochs.lua");

private static final Script CLAIM = FILLING.add("cache/claim.lua");
private static final Script STORE = FILLING.add("cache/store.lua");
private static final Script RESERVE = FILLING.add("cache/reserve.lua");
private static final Script PUT = FILLING.add("cache/put.lua");
private static final Script RENEW = FILLING.add("cache/renew.lua");
private static final Script ABANDON = Script.load("cache/entry.lua", "cache/abandon.lua");
    private static final Script EVICT = Script.load("cache/entry.lua", "cache/evict.lua");
    private static final Script ADVANCE = Script.load("cache/epochs.lua", "cache/advance.lua");
    private static final Script EPOCH = Script.load("cache/epochs.lua", "cache/epoch.lua");
    private static final char EVICTED = 'e';
    private static final long LONGEST_LOAD_MICROS = 0xffff_ffffL;

    /**
     * What a script needs to judge an entry: the epochs that it reads itself, among its keys,
     * and the sum of the others.
     *
     * @param sinceMicros on the entry's node; negative for now, and zero for too long ago
     */
    @SuppressWarnings("ArrayRecordComponent")
    private record Scope(String[] keys, long stamp, long evictedMicros, long sinceMicros) {}

    private final RedisLink link;
    private final long settleMillis;
    private final long markerMillis;
    /** Starts each evict message, so that this JVM can pass over its own. */
    private final String sender = HexFormat.of().toHexDigits(CacheStore.newId());

    public RedisCacheStore(RedisLink link, Duration settle) {
        this.link = link;
        this.settleMillis = settle.toMillis();
        this.markerMillis = MARKER_LIFE.plus(settle).toMillis();
    }

    @Override
    public CompletableFuture<@Nullable Entry> read(Slot slot) {
        return link.get(slot.keys()).thenApply(found -> EntryFormat.read(found, slot.shape(), nowMicros(slot)));
    }

    @Override
    public CompletableFuture<Claim> claim(Slot slot, Claim.Request request) {
        return inScope(
                        slot,
                        request.sinceNanos(),
                        scope -> link.run(CLAIM, scope.keys(), (Object) terms(
                                slot,
                                scope,
                                request.lease(),
                                LEASE.toMillis(),
                                request.maxWait().toMillis(),
                                request.rejected(),
                                request.refresh() ? 1 : 0,
                                request.connected() ? 1 : 0)))
                .thenApply(reply -> claim(slot, reply));
    }

    private Claim claim(Slot slot, Object reply) {
        if (reply instanceof Long lease) {
            return lease == 0 ? new Claim.Outdated() : new Claim.Granted(lease);
        }
        List<?> pair = (List<?>) reply;
        if (pair.get(1) instanceof Long millis) {
            return new Claim.Busy((Long) pair.get(0), millis);
        }
        Entry entry = EntryFormat.read((byte[]) pair.get(1), slot.shape(), (Long) pair.get(0), nowMicros(slot));
        // Without an entry, the value ran out on its way here.
        return entry == null ? new Claim.Busy(0, 0) : new Claim.Found(entry);
    }

    @Override
    public boolean claimsInOneTrip() {
        return !link.clustered();
    }

    @Override
    public CompletableFuture<Boolean> renew(Slot slot, long lease) {
        return run(RENEW, slot.key(), (Object) pack(slot.shape(), lease, LEASE.toMillis()))
                .thenApply(reply -> (Long) reply == 1);
    }

    @Override
    public CompletableFuture<@Nullable Entry> store(Slot slot, long lease, Payload value) {
        return run(
                        STORE,
                        slot.key(),
                        pack(slot.shape(), lease, value.freshMillis(), value.staleMillis(), loadMicros(value)),
                        value.bytes())
                .thenApply(reply -> {
                    long freshUntil = (Long) reply;
                    return freshUntil == 0
                            ? null
                            : new Entry(
                                    value.bytes(),
                                    0,
                                    value.bytes().length,
                                    freshUntil,
                                    freshUntil * 1000 - nowMicros(slot),
                                    value.loadMicros(),
                                    true);
                });
    }

    @Override
    public CompletableFuture<?> abandon(Slot slot, long lease, Duration pause) {
        return run(ABANDON, slot.key(), (Object) pack(slot.shape(), lease, pause.toMillis()));
    }

    @Override
    public CompletableFuture<?> reserve(Slot slot, long token) {
        return run(RESERVE, slot.key(), (Object) pack(slot.shape(), token, markerMillis));
    }

    @Override
    public CompletableFuture<?> replace(Slot slot, long token, long sinceNanos, Payload value) {
        return put(slot, token, sinceNanos, value, message(slot.key()));
    }

    @Override
    public CompletableFuture<?> fill(Slot slot, long sinceNanos, Payload value) {
        return put(slot, 0, sinceNanos, value, "");
    }

    private CompletableFuture<?> put(Slot slot, long token, long sinceNanos, Payload value, String message) {
        return inScope(
                slot,
                sinceNanos,
                scope -> link.run(
                        PUT,
                        scope.keys(),
                        terms(slot, scope, token, value.freshMillis(), value.staleMillis(), loadMicros(value)),
                        value.bytes(),
                        message));
    }

    @Override
    public CompletableFuture<?> evict(String key) {
        return run(EVICT, key, markerMillis, message(key));
    }

    @Override
    public CompletableFuture<?> advance(String epoch) {
        return run(ADVANCE, epoch, markerMillis, message(epoch), CacheStore.newId());
    }

    @Override
    public <T> T together(Supplier<T> work) {
        return link.together(work);
    }

    @Override
    public Signals signals() {
        return link.signals();
    }

    @Override
    public void onEvicted(Consumer<String> listener) {
        link.signals().listen(EVICTED, text -> {
            if (text.length() > sender.length() && !text.startsWith(sender)) {
                listener.accept(text.substring(sender.length()));
            }
        });
    }

    /**
     * One script reads the epochs along with the entry, except on Cluster, where they take a round trip of their own.
     */
    private CompletableFuture<Object> inScope(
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
                                run(EPOCH, epoch, CacheStore.newId(), epochMillis(slot)),
                                (sum, reply) -> add(sum, epoch, (List<?>) reply, sinceNanos));
                    }
                    return scope;
                })
                .thenCompose(step);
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

    private byte[] terms(Slot slot, Scope scope, long... more) {
        ByteBuffer terms = ByteBuffer.allocate(Long.BYTES * (8 + more.length))
                .putLong(slot.shape())
                .putLong(scope.stamp())
                .putLong(scope.evictedMicros())
                .putLong(scope.sinceMicros())
                .putLong(CacheStore.newId())
                .putLong(epochMillis(slot))
                .putLong(markerMillis)
                .putLong(settleMillis);
        return append(terms, more);
    }

    /** Numbers travel packed: Lua unpacks one argument much faster than it parses many. */
    private static byte[] pack(long... numbers) {
        return append(ByteBuffer.allocate(Long.BYTES * numbers.length), numbers);
    }

    @SuppressWarnings("ByteBufferBackingArray") // Both callers allocate it.
    private static byte[] append(ByteBuffer buffer, long... numbers) {
        for (long number : numbers) {
            buffer.putLong(number);
        }
        return buffer.array();
    }

    /** An epoch outlasts the values under it, with time for their loads. */
    private long epochMillis(Slot slot) {
        return slot.lifeMillis() + markerMillis;
    }

    private static long loadMicros(Payload value) {
        return Math.min(value.loadMicros(), LONGEST_LOAD_MICROS);
    }

    private long nowMicros(Slot slot) {
        return link.microsAt(slot.key(), System.nanoTime());
    }

    private String message(String key) {
        return EVICTED + sender + key;
    }

    private CompletableFuture<Object> run(Script script, String key, Object... arguments) {
        return link.run(script, new String[] {key}, arguments);
    }
}

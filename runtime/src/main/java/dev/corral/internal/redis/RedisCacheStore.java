package dev.corral.internal.redis;

import static dev.corral.internal.redis.Numbers.pack;

import dev.corral.internal.cache.CacheStore;
import dev.corral.internal.cache.Claim;
import dev.corral.internal.cache.Entry;
import dev.corral.internal.cache.Payload;
import dev.corral.internal.cache.Slot;
import dev.corral.internal.redis.link.Bundle;
import dev.corral.internal.redis.link.RedisLink;
import dev.corral.internal.redis.link.Script;
import dev.corral.internal.support.Signals;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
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
    private static final char EVICTED = 'e';
    private static final long LONGEST_LOAD_MICROS = 0xffff_ffffL;

    private final RedisLink link;
    private final Scopes scopes;
    /** Starts each evict message, so that this JVM can pass over its own. */
    private final String sender = HexFormat.of().toHexDigits(CacheStore.newId());

    public RedisCacheStore(RedisLink link, Duration settle) {
        this.link = link;
        this.scopes = new Scopes(link, settle);
    }

    @Override
    public CompletableFuture<@Nullable Entry> read(Slot slot) {
        return link.get(slot.keys()).thenApply(found -> EntryFormat.read(found, slot.shape(), nowMicros(slot)));
    }

    @Override
    public CompletableFuture<Claim> claim(Slot slot, Claim.Request request) {
        return scopes.run(
                        slot,
                        request.sinceNanos(),
                        scope -> link.run(CLAIM, scope.keys(), (Object) scopes.terms(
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
        return run(RESERVE, slot.key(), (Object) pack(slot.shape(), token, scopes.markerMillis));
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
        return scopes.run(
                slot,
                sinceNanos,
                scope -> link.run(
                        PUT,
                        scope.keys(),
                        scopes.terms(slot, scope, token, value.freshMillis(), value.staleMillis(), loadMicros(value)),
                        value.bytes(),
                        message));
    }

    @Override
    public CompletableFuture<?> evict(String key) {
        return run(EVICT, key, scopes.markerMillis, message(key));
    }

    @Override
    public CompletableFuture<?> advance(String epoch) {
        return run(ADVANCE, epoch, scopes.markerMillis, message(epoch), CacheStore.newId());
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

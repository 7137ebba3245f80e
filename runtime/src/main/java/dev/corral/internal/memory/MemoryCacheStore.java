package dev.corral.internal.memory;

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
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Entries in this JVM, under the same rules as in Redis. One JVM has one shape per cache and no loader that can die
 * alone, so an entry has one value and its lease never expires. Like a full Redis, it drops entries to stay in bounds.
 */
public final class MemoryCacheStore implements CacheStore {
    private static final long MOST_BYTES = 256L << 20;
    private static final int MOST_EPOCHS = 1_000_000;
    private static final int BYTES_PER_ENTRY = 400;
    private static final long NEVER = Long.MIN_VALUE / 2;

    private record Value(Payload payload, long stamp, long freshUntil, long keepUntil) {}

    private record Epoch(long id, long evictedAt) {}

    private static final class State {
        long evictedAt = NEVER;
        long writer;
        long refreshAt;

        @Nullable
        Value value;

        @Nullable
        Lease lease;
    }

    private static final class Lease {
        long id;
        long stamp;
        long helpAt;
        long settledAt;
        int helpers;
        int runners = 1;
        boolean connected;
    }

    private final Cache<String, State> entries = Caffeine.newBuilder()
            .maximumWeight(MOST_BYTES)
            .<String, State>weigher((key, state) -> BYTES_PER_ENTRY
                    + (state.value == null ? 0 : state.value.payload().bytes().length))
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
        State state = entries.getIfPresent(slot.key());
        return CompletableFuture.completedFuture(state == null ? null : entry(state, epoch(slot)));
    }

    @Override
    public synchronized CompletableFuture<Claim> claim(Slot slot, Claim.Request request) {
        return CompletableFuture.completedFuture(claim(state(slot.key()), epoch(slot), request));
    }

    private Claim claim(State state, Epoch epoch, Claim.Request request) {
        long now = now();
        Entry entry = entry(state, epoch);
        if (entry != null
                && entry.fresh()
                && (entry.version() != request.rejected() || (request.refresh() && !entry.refreshable()))) {
            return new Claim.Found(entry);
        }
        Lease lease = state.lease != null && state.lease.stamp == epoch.id() ? state.lease : null;
        if (lease != null && (request.refresh() || (now < lease.helpAt && (lease.connected || !request.connected())))) {
            return new Claim.Busy(lease.id, (lease.helpAt - now) / 1_000_000);
        }
        if (request.sinceNanos() != null && outdated(state, epoch, request.sinceNanos())) {
            return new Claim.Outdated();
        }
        if (lease == null) {
            state.lease = lease = new Lease();
            lease.id = request.lease();
            lease.stamp = epoch.id();
            lease.helpAt = now + request.maxWait().toNanos();
            lease.settledAt = settlesAt(state, epoch);
        } else {
            lease.runners++;
            if (now >= lease.helpAt) {
                lease.helpers = Math.min(lease.helpers + 1, 10);
                lease.helpAt = now
                        + (long) Math.min(Math.scalb((double) request.maxWait().toNanos(), lease.helpers), 1e18);
            }
        }
        lease.connected |= request.connected();
        return new Claim.Granted(lease.id);
    }

    @Override
    public synchronized CompletableFuture<Boolean> renew(Slot slot, long lease) {
        return CompletableFuture.completedFuture(held(state(slot.key()), lease) != null);
    }

    @Override
    public CompletableFuture<@Nullable Entry> store(Slot slot, long id, Payload payload) {
        Entry[] stored = new Entry[1];
        return change(slot.key(), state -> {
                    Lease lease = held(state, id);
                    if (lease != null) {
                        state.lease = null;
                        set(state, payload, lease.stamp, lease.settledAt);
                        stored[0] = entry(state, new Epoch(lease.stamp, NEVER));
                    }
                })
                .thenApply(changed -> stored[0]);
    }

    @Override
    public CompletableFuture<?> abandon(Slot slot, long id, Duration pause) {
        return change(slot.key(), state -> {
            Lease lease = held(state, id);
            if (lease != null) {
                lease.connected = false;
                state.lease = --lease.runners == 0 ? null : lease;
                state.refreshAt = now() + pause.toNanos();
            }
        });
    }

    @Override
    public CompletableFuture<?> reserve(Slot slot, long token) {
        return change(slot.key(), state -> state.writer = token);
    }

    @Override
    public CompletableFuture<?> replace(Slot slot, long token, long sinceNanos, Payload payload) {
        return change(slot.key(), state -> {
            Epoch epoch = epoch(slot);
            boolean touched = outdated(state, epoch, sinceNanos) || (token != 0 && state.writer != token);
            long loadMicros = state.value == null
                    ? payload.loadMicros()
                    : state.value.payload().loadMicros();
            clear(state);
            if (!touched) {
                set(
                        state,
                        new Payload(payload.bytes(), payload.freshMillis(), payload.staleMillis(), loadMicros),
                        epoch.id(),
                        Long.MAX_VALUE);
            }
        });
    }

    @Override
    public CompletableFuture<?> fill(Slot slot, long sinceNanos, Payload payload) {
        return change(slot.key(), state -> {
            Epoch epoch = epoch(slot);
            Entry old = entry(state, epoch);
            if (!outdated(state, epoch, sinceNanos) && (old == null || !old.fresh())) {
                set(state, payload, epoch.id(), settlesAt(state, epoch));
            }
        });
    }

    @Override
    public CompletableFuture<?> evict(String key) {
        return change(key, this::clear);
    }

    @Override
    public synchronized CompletableFuture<?> advance(String epoch) {
        epochs.put(epoch, new Epoch(CacheStore.newId(), now()));
        return CompletableFuture.completedFuture(true);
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

    private CompletableFuture<?> change(String key, Consumer<State> change) {
        synchronized (this) {
            State state = state(key);
            change.accept(state);
            // Put again, to be weighed again.
            entries.put(key, state);
        }
        signals.wake(key);
        return CompletableFuture.completedFuture(true);
    }

    private State state(String key) {
        return entries.get(key, absent -> new State());
    }

    /** The slot's epochs as one: the sum of their ids, and the last of their evicts. */
    private Epoch epoch(Slot slot) {
        Epoch sum = new Epoch(0, NEVER);
        for (int i = 1; i < slot.keys().length; i++) {
            Epoch one = epochs.get(slot.keys()[i], absent -> new Epoch(CacheStore.newId(), NEVER));
            sum = new Epoch(sum.id() + one.id(), Math.max(sum.evictedAt(), one.evictedAt()));
        }
        return sum;
    }

    private @Nullable Entry entry(State state, Epoch epoch) {
        long now = now();
        Value value = state.value;
        if (value == null || value.stamp() != epoch.id() || value.keepUntil() <= now) {
            return null;
        }
        byte[] bytes = value.payload().bytes();
        return new Entry(
                bytes,
                0,
                bytes.length,
                value.freshUntil(),
                (value.freshUntil() - now) / 1000,
                value.payload().loadMicros(),
                state.lease == null && state.refreshAt <= now);
    }

    private void set(State state, Payload payload, long stamp, long settledAt) {
        long freshUntil = now() + payload.freshMillis() * 1_000_000;
        state.value = new Value(
                payload,
                stamp,
                Math.min(freshUntil, settledAt),
                Math.min(freshUntil + payload.staleMillis() * 1_000_000, settledAt));
        state.refreshAt = 0;
    }

    private void clear(State state) {
        state.value = null;
        state.lease = null;
        state.writer = 0;
        state.evictedAt = now();
    }

    private static @Nullable Lease held(State state, long id) {
        return state.lease != null && state.lease.id == id ? state.lease : null;
    }

    private boolean outdated(State state, Epoch epoch, long sinceNanos) {
        long since = sinceNanos - startNanos;
        return Math.max(state.evictedAt, epoch.evictedAt()) > since || now() - since > MARKER_LIFE.toNanos();
    }

    private long settlesAt(State state, Epoch epoch) {
        long at = Math.max(state.evictedAt, epoch.evictedAt()) + settleNanos;
        return at > now() ? at : Long.MAX_VALUE;
    }

    private long now() {
        return System.nanoTime() - startNanos;
    }
}

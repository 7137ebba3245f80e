package dev.corral.internal.memory;

import dev.corral.internal.cache.CacheStore;
import dev.corral.internal.cache.Claim;
import dev.corral.internal.cache.Entry;
import dev.corral.internal.cache.Payload;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * One entry, under the same rules as in Redis. One JVM has one shape per cache and no loader that can die alone, so it
 * has one value and its lease never expires. The store's lock guards it, and its times count from the store's start.
 */
final class MemoryEntry {
    private static final int OVERHEAD_BYTES = 400;

    private record Value(Payload payload, long stamp, long freshUntil, long keepUntil) {}

    private static final class Lease {
        long id;
        long stamp;
        long helpAt;
        long settledAt;
        int helpers;
        int runners = 1;
        boolean connected;
    }

    private final long startNanos;
    private final long settleNanos;
    private long evictedAt = Epoch.NEVER;
    private long writer;
    private long refreshAt;
    private @Nullable Value value;
    private @Nullable Lease lease;

    MemoryEntry(long startNanos, long settleNanos) {
        this.startNanos = startNanos;
        this.settleNanos = settleNanos;
    }

    int weight() {
        return OVERHEAD_BYTES + (value == null ? 0 : value.payload().bytes().length);
    }

    /** The value, if it was stored under the epoch with this id. */
    @Nullable
    Entry read(long stamp) {
        long now = now();
        if (value == null || value.stamp() != stamp || value.keepUntil() <= now) {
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
                lease == null && refreshAt <= now);
    }

    Claim claim(Epoch epoch, Claim.Request request) {
        long now = now();
        Entry entry = read(epoch.id());
        if (entry != null
                && entry.fresh()
                && (entry.version() != request.rejected() || (request.refresh() && !entry.refreshable()))) {
            return new Claim.Found(entry);
        }
        Lease held = lease != null && lease.stamp == epoch.id() ? lease : null;
        if (held != null && (request.refresh() || (now < held.helpAt && (held.connected || !request.connected())))) {
            return new Claim.Busy(held.id, (held.helpAt - now) / 1_000_000);
        }
        if (request.sinceNanos() != null && outdated(epoch, request.sinceNanos())) {
            return new Claim.Outdated();
        }
        if (held == null) {
            lease = held = new Lease();
            held.id = request.lease();
            held.stamp = epoch.id();
            held.helpAt = now + request.maxWait().toNanos();
            held.settledAt = settlesAt(epoch);
        } else {
            held.runners++;
            if (now >= held.helpAt) {
                held.helpers = Math.min(held.helpers + 1, 10);
                held.helpAt = now
                        + (long) Math.min(Math.scalb((double) request.maxWait().toNanos(), held.helpers), 1e18);
            }
        }
        held.connected |= request.connected();
        return new Claim.Granted(held.id);
    }

    boolean isLeased(long id) {
        return held(id) != null;
    }

    @Nullable
    Entry store(long id, Payload payload) {
        Lease held = held(id);
        if (held == null) {
            return null;
        }
        lease = null;
        set(payload, held.stamp, held.settledAt);
        return read(held.stamp);
    }

    void abandon(long id, Duration pause) {
        Lease held = held(id);
        if (held != null) {
            held.connected = false;
            lease = --held.runners == 0 ? null : held;
            refreshAt = now() + pause.toNanos();
        }
    }

    void reserve(long token) {
        writer = token;
    }

    void replace(Epoch epoch, long token, long sinceNanos, Payload payload) {
        boolean touched = outdated(epoch, sinceNanos) || (token != 0 && writer != token);
        long loadMicros = value == null ? payload.loadMicros() : value.payload().loadMicros();
        evict();
        if (!touched) {
            set(
                    new Payload(payload.bytes(), payload.freshMillis(), payload.staleMillis(), loadMicros),
                    epoch.id(),
                    Long.MAX_VALUE);
        }
    }

    void fill(Epoch epoch, long sinceNanos, Payload payload) {
        Entry old = read(epoch.id());
        if (!outdated(epoch, sinceNanos) && (old == null || !old.fresh())) {
            set(payload, epoch.id(), settlesAt(epoch));
        }
    }

    void evict() {
        value = null;
        lease = null;
        writer = 0;
        evictedAt = now();
    }

    private void set(Payload payload, long stamp, long settledAt) {
        long freshUntil = now() + payload.freshMillis() * 1_000_000;
        value = new Value(
                payload,
                stamp,
                Math.min(freshUntil, settledAt),
                Math.min(freshUntil + payload.staleMillis() * 1_000_000, settledAt));
        refreshAt = 0;
    }

    private @Nullable Lease held(long id) {
        return lease != null && lease.id == id ? lease : null;
    }

    private boolean outdated(Epoch epoch, long sinceNanos) {
        long since = sinceNanos - startNanos;
        return Math.max(evictedAt, epoch.evictedAt()) > since || now() - since > CacheStore.MARKER_LIFE.toNanos();
    }

    private long settlesAt(Epoch epoch) {
        long at = Math.max(evictedAt, epoch.evictedAt()) + settleNanos;
        return at > now() ? at : Long.MAX_VALUE;
    }

    private long now() {
        return System.nanoTime() - startNanos;
    }
}

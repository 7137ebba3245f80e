package dev.corral.internal.memory;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.corral.internal.call.Services;
import dev.corral.internal.lock.LockStore;
import dev.corral.internal.support.Signals;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Locks in this JVM. One runtime uses it, so there is no line: the heir is always next, and nobody needs waking. */
public final class MemoryLockStore implements LockStore {
    private static final long RESTING = 0;

    private record Entry(long owner, long expiryNanos) {
        long leftNanos() {
            return expiryNanos - System.nanoTime();
        }
    }

    private final Map<String, Entry> locks = new HashMap<>();
    private final Signals silence = new Signals();
    private long lastToken;

    public MemoryLockStore(Services services) {
        services.background().every(Duration.ofSeconds(1), this::dropExpired);
    }

    @Override
    public synchronized CompletableFuture<Attempt> acquire(String key, long owner, long leaseMillis, boolean waits) {
        Entry entry = locks.get(key);
        long leftNanos = entry == null || entry.owner() == owner ? 0 : entry.leftNanos();
        return completedFuture(
                leftNanos > 0
                        ? new Attempt(0, NANOSECONDS.toMillis(leftNanos) + 1)
                        : new Attempt(grant(key, owner, leaseMillis), 0));
    }

    @Override
    public synchronized CompletableFuture<Boolean> renew(String key, long owner, long leaseMillis) {
        boolean held = holds(key, owner);
        if (held) {
            put(key, owner, leaseMillis);
        }
        return completedFuture(held);
    }

    @Override
    public synchronized CompletableFuture<Release> release(
            String key, long owner, long restMillis, @Nullable Heir heir) {
        if (!holds(key, owner)) {
            return completedFuture(new Release(false, 0));
        }
        long heirToken = 0;
        if (restMillis > 0) {
            put(key, RESTING, restMillis);
        } else if (heir != null) {
            heirToken = grant(key, heir.owner(), heir.leaseMillis());
        } else {
            locks.remove(key);
        }
        return completedFuture(new Release(true, heirToken));
    }

    @Override
    public Signals.Watch watch(String key) {
        return silence.watch(key);
    }

    private boolean holds(String key, long owner) {
        Entry entry = locks.get(key);
        return entry != null && entry.owner() == owner && entry.leftNanos() > 0;
    }

    private long grant(String key, long owner, long leaseMillis) {
        put(key, owner, leaseMillis);
        // From the clock, as in Redis, so that a database that outlives this runtime accepts the next one's tokens.
        lastToken = Math.max(lastToken + 1, MILLISECONDS.toMicros(System.currentTimeMillis()));
        return lastToken;
    }

    private void put(String key, long owner, long millis) {
        locks.put(key, new Entry(owner, System.nanoTime() + MILLISECONDS.toNanos(millis)));
    }

    private synchronized void dropExpired() {
        locks.values().removeIf(entry -> entry.leftNanos() <= 0);
    }
}

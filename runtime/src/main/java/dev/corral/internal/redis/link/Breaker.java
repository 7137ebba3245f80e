package dev.corral.internal.redis.link;

import dev.corral.internal.support.QuietLog;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * While it is open, commands fail at once. No caller's command is risked to find out whether Redis is back: the
 * breaker paces attempts in the background, and the first that succeeds closes it.
 */
final class Breaker {
    private static final long SHORTEST_PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(50);
    private static final long LONGEST_PAUSE_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final Object where;
    private final QuietLog outages = new QuietLog(RedisLink.class);
    private final QuietLog mistakes = new QuietLog(RedisLink.class);
    private final CompletableFuture<Void> firstOutcome = new CompletableFuture<>();
    private volatile @Nullable Fault fault;
    private long pauseNanos;
    private long nextAttemptNanos = System.nanoTime();
    private long recoveryLoggedNanos = System.nanoTime() - TimeUnit.DAYS.toNanos(1);

    Breaker(Object where) {
        this.where = where;
    }

    /** Null while the breaker is closed. */
    @Nullable
    Fault fault() {
        return fault;
    }

    /** Completes when the first attempt has ended, either way. */
    CompletableFuture<Void> firstOutcome() {
        return firstOutcome;
    }

    boolean attemptIsDue(long now) {
        return now - nextAttemptNanos >= 0;
    }

    void open(Fault reason) {
        if (reason.isMistake()) {
            mistakes.warn("{} Calls that need it fail until this is put right.", reason.message());
            pauseNanos = LONGEST_PAUSE_NANOS;
        } else {
            outages.warn("{} Corral carries on without it, and reconnects by itself.", reason.message());
        }
        fault = reason;
        // The jitter keeps a fleet from reconnecting in step.
        nextAttemptNanos = System.nanoTime() + ThreadLocalRandom.current().nextLong(pauseNanos / 2, pauseNanos + 1);
        pauseNanos = Math.min(LONGEST_PAUSE_NANOS, Math.max(SHORTEST_PAUSE_NANOS, 2 * pauseNanos));
        firstOutcome.complete(null);
    }

    void close() {
        long now = System.nanoTime();
        if (fault != null && now - recoveryLoggedNanos > TimeUnit.SECONDS.toNanos(30)) {
            recoveryLoggedNanos = now;
            LoggerFactory.getLogger(RedisLink.class).info("Redis at {} is available again.", where);
        }
        fault = null;
        pauseNanos = 0;
        // A server that accepts connections only to drop them must not cause a tight loop.
        nextAttemptNanos = now + SHORTEST_PAUSE_NANOS;
        firstOutcome.complete(null);
    }
}

package dev.corral.internal.limit;

import static java.util.concurrent.TimeUnit.MICROSECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.corral.internal.support.Background;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Repeats the store's refusals, so that a flood stays in this JVM.
 *
 * <p>A refusal answers only for the very same demands: another cost, or another key in the stack, has another wait. The
 * store decided at some moment between the question and the answer, so a refusal lapses counting from the question, and
 * its wait runs counting from the answer. Nobody is refused too long, or told to come back too soon.
 */
final class RecentRefusals {
    /** How long a budget that was reset or refunded in the store may go unnoticed. */
    private static final Duration TRUSTED = Duration.ofMillis(500);

    private static final int MOST_REFUSALS = 50_000;

    private record Refusal(Verdict verdict, long answeredNanos, long lapsesNanos) {}

    private final Cache<List<Demand>, Refusal> refusals = Caffeine.newBuilder()
            .maximumSize(MOST_REFUSALS)
            .expireAfterWrite(TRUSTED)
            .executor(Runnable::run)
            .build();

    RecentRefusals(Background background) {
        Sweeps.schedule(refusals, background);
    }

    /** The refusal that these demands would still get from the store, if one is known. */
    @Nullable
    Verdict recall(List<Demand> demands, long nowNanos) {
        Refusal refusal = refusals.getIfPresent(demands);
        if (refusal == null || nowNanos - refusal.lapsesNanos() >= 0) {
            return null;
        }
        return refusal.verdict().after(NANOSECONDS.toMicros(Math.max(0, nowNanos - refusal.answeredNanos())));
    }

    void remember(List<Demand> demands, Verdict refused, long askedNanos) {
        long holdsNanos = Math.min(TRUSTED.toNanos(), MICROSECONDS.toNanos(refused.waitMicros(refused.slowest())));
        refusals.put(demands, new Refusal(refused, System.nanoTime(), askedNanos + holdsNanos));
    }
}

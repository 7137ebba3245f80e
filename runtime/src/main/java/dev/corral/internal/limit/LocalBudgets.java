package dev.corral.internal.limit;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Expiry;
import dev.corral.internal.support.Background;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** Budgets kept in this JVM: all of the memory store's, and those that stand in while Redis is down. */
public final class LocalBudgets {
    /** Past this, the least used budgets are forgotten, and so refilled. */
    private static final int MOST_KEYS = 100_000;

    private final LongSupplier clock;
    private final Cache<String, Budget> budgets;

    public LocalBudgets(Background background) {
        this(steadyClock());
        Sweeps.schedule(budgets, background);
    }

    /** Takes a clock in microseconds that never goes back. */
    LocalBudgets(LongSupplier clock) {
        this.clock = clock;
        this.budgets = Caffeine.newBuilder()
                .maximumSize(MOST_KEYS)
                .ticker(() -> TimeUnit.MICROSECONDS.toNanos(clock.getAsLong()))
                .expireAfter(Expiry.<String, Budget>writing(
                        (key, budget) -> Duration.of(budget.fullAt() - clock.getAsLong(), ChronoUnit.MICROS)))
                .executor(Runnable::run)
                .build();
    }

    /** Takes the permits of every demand, or of none. */
    public synchronized Verdict take(List<Demand> demands) {
        Budget[] found = new Budget[demands.size()];
        for (int i = 0; i < found.length; i++) {
            found[i] = budgets.getIfPresent(demands.get(i).key());
        }
        // Read after the look-ups, so that a budget which has expired is full by this time too.
        long now = clock.getAsLong();
        long[] waits = new long[found.length];
        for (int i = 0; i < found.length; i++) {
            if (found[i] == null) {
                found[i] = Budget.full(demands.get(i).rule(), now);
            }
            waits[i] = found[i].waitFor(demands.get(i).cost(), now);
        }
        Verdict verdict = Verdict.of(waits);
        for (int i = 0; verdict.admitted() && i < found.length; i++) {
            found[i].spend(demands.get(i).cost(), now);
            budgets.put(demands.get(i).key(), found[i]);
        }
        return verdict;
    }

    /** Starts at the wall clock, so that fixed windows end where they do in Redis, and ignores its later jumps. */
    private static LongSupplier steadyClock() {
        long startMicros = TimeUnit.MILLISECONDS.toMicros(System.currentTimeMillis());
        long startNanos = System.nanoTime();
        return () -> startMicros + TimeUnit.NANOSECONDS.toMicros(System.nanoTime() - startNanos);
    }
}

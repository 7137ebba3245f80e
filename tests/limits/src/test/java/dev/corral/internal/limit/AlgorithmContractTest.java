package dev.corral.internal.limit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.annotations.Algorithm;
import dev.corral.internal.redis.RedisLimitStore;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Compares each algorithm with its definition, on seeded random histories and a clock that the test moves. */
class AlgorithmContractTest {
    private static final long SECOND = 1_000_000;
    private static final long START = 1_800_000_000 * SECOND;
    private static final long[] PERIODS = {1000, 7000, 250_000, SECOND, 60 * SECOND, 86_400 * SECOND};
    private static final int HISTORIES = 18;
    private static final int STEPS = 150;

    private long now = START;
    private final ClockedRedis link = new ClockedRedis(() -> now, false);
    private final LimitStore redis = new RedisLimitStore(link);
    private final String key = UUID.randomUUID().toString();

    @ParameterizedTest
    @EnumSource
    void inThisJvm(Algorithm algorithm) {
        LocalBudgets budgets = new LocalBudgets(() -> now);
        compare(demands -> CompletableFuture.completedFuture(budgets.take(demands)), algorithm, false, false);
    }

    @ParameterizedTest
    @EnumSource
    void inRedis(Algorithm algorithm) {
        compare(redis, algorithm, false, false);
    }

    @ParameterizedTest
    @EnumSource
    void inRedisWhileTheLimitChanges(Algorithm algorithm) {
        compare(redis, algorithm, true, false);
    }

    @ParameterizedTest
    @EnumSource
    void inRedisBetweenCallsThatAnotherLimitRefuses(Algorithm algorithm) {
        compare(redis, algorithm, false, true);
    }

    @ParameterizedTest
    @EnumSource
    void inRedisBetweenRefunds(Algorithm algorithm) {
        compare(new RedisLimitStore(new ClockedRedis(() -> now, true)), algorithm, false, true);
    }

    @Test
    void aRefundFindsItsEntryAfterOthersHaveFollowedIt() {
        Rule rule = new Rule(Algorithm.SLIDING_WINDOW, 10, 50 * SECOND, 10);
        Demand blocker = exhausted(redis);
        // The clock is read once a script: two takes, then the refund, before which another caller gets in.
        int[] scripts = {0};
        LimitStore cluster = new RedisLimitStore(new ClockedRedis(
                () -> {
                    if (++scripts[0] == 3) {
                        now += 2 * SECOND;
                        waitFor(redis, rule, 3);
                    }
                    return now;
                },
                true));

        assertThat(cluster.take(List.of(new Demand(key, rule, 6), blocker))
                        .join()
                        .admitted())
                .isFalse();

        assertThat(waitFor(redis, rule, 8)).isEqualTo(50 * SECOND);
        assertThat(waitFor(redis, rule, 7)).isZero();
    }

    @Test
    void aSlidingWindowStaysSmallWhateverItsLimit() {
        Rule rule = new Rule(Algorithm.SLIDING_WINDOW, Rule.MOST_PERMITS, SECOND, Rule.MOST_PERMITS);
        for (int call = 0; call < 1000; call++) {
            now += 3000;
            assertThat(waitFor(redis, rule, 1)).isZero();
        }
        assertThat(link.bytesAt(key)).isLessThan(900);
    }

    @ParameterizedTest
    @EnumSource
    void onlyTheClockOfRedisCountsAndSettingItBackRefillsNothing(Algorithm algorithm) {
        Rule rule = new Rule(algorithm, 2, 60 * SECOND, 2);
        long farFromThisJvm = System.currentTimeMillis() / 60_000 * 60 * SECOND + 300 * SECOND;
        now = farFromThisJvm;
        assertThat(waitFor(redis, rule, 1)).isZero();

        now -= 600 * SECOND;
        assertThat(waitFor(redis, rule, 1)).isZero();

        assertThat(waitFor(redis, rule, 2)).isBetween(660 * SECOND, 660 * SECOND + 1);
    }

    private void compare(LimitStore store, Algorithm algorithm, boolean changing, boolean blocked) {
        int refusals = 0;
        for (int seed = 0; seed < HISTORIES; seed++) {
            Random random = new Random(seed);
            long per = PERIODS[seed % PERIODS.length];
            Rule rule = rule(algorithm, per, random);
            Model model = new Model();
            Demand blocker = blocked ? exhausted(store) : null;
            for (int step = 0; step < STEPS; step++) {
                now += pause(per, random);
                rule = changing && random.nextInt(8) == 0 ? rule(algorithm, per, random) : rule;
                long cost = random.nextBoolean() ? 1 : random.nextLong(rule.capacity()) + 1;
                Demand demand = new Demand(key + seed, rule, cost);
                if (blocked && random.nextInt(4) == 0) {
                    assertThat(store.take(List.of(demand, blocker)).join().admitted())
                            .isFalse();
                }
                long wait = ask(store, model, demand, seed);
                refusals += wait > 0 ? 1 : 0;
                if (wait > 0 && random.nextInt(4) == 0) {
                    long promised = now + wait;
                    now = Math.max(now, promised - 3);
                    assertThat(ask(store, model, demand, seed))
                            .as("just too early, seed %d", seed)
                            .isPositive();
                    now = promised;
                    assertThat(ask(store, model, demand, seed))
                            .as("on time, seed %d", seed)
                            .isZero();
                }
            }
        }
        assertThat(refusals).isBetween(HISTORIES * STEPS / 10, HISTORIES * STEPS * 9 / 10);
    }

    private long ask(LimitStore store, Model model, Demand demand, int seed) {
        long wait = store.take(List.of(demand)).join().waitMicros(0);
        boolean allowed = wait == 0
                ? model.mayAdmit(demand.rule(), demand.cost(), now)
                : model.mayRefuse(demand.rule(), demand.cost(), now);
        assertThat(allowed)
                .as("a wait of %d for %s at %d, seed %d", wait, demand, now, seed)
                .isTrue();
        if (wait == 0) {
            model.admit(demand.rule(), demand.cost(), now);
        }
        return wait;
    }

    /** Mostly short, and often to the very edge of a window or a microsecond beside it. */
    private long pause(long per, Random random) {
        return switch (random.nextInt(20)) {
            case 0 -> per + random.nextInt(3) - 1;
            case 1 -> per - now % per + random.nextInt(3) - 1;
            case 2 -> random.nextLong(3 * per);
            case 3, 4, 5, 6 -> 0;
            default -> random.nextLong(per / 25);
        };
    }

    private static Rule rule(Algorithm algorithm, long per, Random random) {
        long limit = 1L + random.nextInt(random.nextBoolean() ? 5 : 200);
        return new Rule(
                algorithm, limit, per, algorithm == Algorithm.TOKEN_BUCKET ? 1 + random.nextLong(2 * limit) : limit);
    }

    private static Demand exhausted(LimitStore store) {
        Rule decade = new Rule(Algorithm.SLIDING_WINDOW, 1, 3650 * 86_400 * SECOND, 1);
        Demand demand = new Demand(UUID.randomUUID().toString(), decade, 1);
        store.take(List.of(demand)).join();
        return demand;
    }

    private long waitFor(LimitStore store, Rule rule, long cost) {
        return store.take(List.of(new Demand(key, rule, cost))).join().waitMicros(0);
    }
}

package dev.corral.tests.limits;

import static dev.corral.tests.limits.Calls.admitted;
import static dev.corral.tests.limits.Calls.exhaust;
import static dev.corral.tests.limits.Calls.passes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.Corral;
import dev.corral.keys.LimitRef;
import dev.corral.testkit.Await;
import dev.corral.testkit.Topology;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What rate limits also promise when several nodes share a Redis. */
abstract class RedisLimitContract extends LimitContract {
    private Topology redis;

    abstract Topology startRedis();

    @Override
    Map<String, String> startStore() {
        redis = startRedis();
        return redis.settings();
    }

    @Override
    void stopStore() {
        redis.close();
    }

    @Test
    void aChangedLimitAppliesAtOnceAndAlternatingVersionsDoNotRefill() {
        try (Corral generous = node().set("limits.sliding.limit", "100")
                .set("limits.fixed.limit", "100")
                .set("limits.bucket.limit", "100")
                .start()) {
            for (LimitRef limit : List.of(ApiKeys.slidingLimit(user), ApiKeys.fixedLimit(user))) {
                generous.acquire(limit, 6);
                assertThat(admitted(20, () -> corral.acquire(limit))).isEqualTo(4);
                assertThat(alternating(generous, limit)).isEqualTo(90);
            }

            LimitRef bucket = ApiKeys.bucketLimit(user);
            generous.acquire(bucket, 6);
            assertThat(admitted(20, () -> corral.acquire(bucket))).isEqualTo(10);
            assertThat(alternating(generous, bucket)).isZero();
        }
    }

    @Test
    void versionsWithAnotherPeriodDoNotRefillEachOther() {
        try (Corral hasty = node().set("limits.sliding.per", "1ms").start()) {
            LimitRef limit = ApiKeys.slidingLimit(user);
            int admitted = 0;
            for (int round = 0; round < 15; round++) {
                admitted += admitted(1, () -> corral.acquire(limit));
                Await.pause(Duration.ofMillis(3));
                hasty.acquire(limit);
                Await.pause(Duration.ofMillis(3));
            }
            assertThat(admitted).isEqualTo(10);
        }
    }

    @Test
    void deletingAKeyResetsItsBudgetWithinASecond() {
        exhaust(() -> api.sliding(user));
        String key = "shop:limit:sliding:acme:" + user;

        assertThat(redis.commandAt(key, "DEL", key)).isEqualTo(1L);
        Await.pause(Duration.ofSeconds(1));

        assertThat(passes(() -> api.sliding(user))).isTrue();
    }

    @Test
    void everyKeyExpiresOnceItsBudgetIsFull() {
        api.quickSliding(user);
        api.quickFixed(user);
        api.quickBucket(user);
        api.sliding(user);
        String key = "shop:limit:sliding:acme:" + user;

        Await.until(
                "the short limits' keys are gone", () -> redis.keys("*" + user).equals(List.of(key)));
        assertThat((Long) redis.commandAt(key, "PTTL", key)).isBetween(3_300_000L, 3_600_001L);
    }

    @Test
    void flushedScriptsCostNoPermit() {
        int admitted = 0;
        for (int round = 0; round < 4; round++) {
            redis.commandOnPrimaries("SCRIPT", "FLUSH");
            admitted += admitted(1, () -> api.stacked(user, user));
        }

        assertThat(admitted).isEqualTo(2);
        assertThat(admitted(12, () -> api.sliding(user))).isEqualTo(8);
    }

    private Corral.Builder node() {
        return Calls.node(redis.settings()).tenants(tenants);
    }

    private int alternating(Corral other, LimitRef limit) {
        int admitted = 0;
        for (int round = 0; round < 110; round++) {
            admitted += admitted(1, () -> other.acquire(limit)) + admitted(1, () -> corral.acquire(limit));
        }
        return admitted;
    }
}

package dev.corral.tests.limits;

import static dev.corral.tests.limits.Calls.admitted;
import static dev.corral.tests.limits.Calls.inParallel;
import static dev.corral.tests.limits.Calls.passes;
import static dev.corral.tests.limits.Calls.someone;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.corral.Corral;
import dev.corral.CorralException;
import dev.corral.RateLimitExceededException;
import dev.corral.RedisUnavailableException;
import dev.corral.testkit.Await;
import dev.corral.testkit.RedisServer;
import dev.corral.testkit.Relay;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Limits without Redis, and with one that rejects them. */
class OutageTest {
    private final RedisServer redis = RedisServer.start();
    private final Relay relay = Relay.to(redis);
    private final Corral corral = Calls.node(relay.settings()).start();
    private final Api api = new Api();
    private final String user = someone();

    @AfterEach
    void stop() {
        corral.close();
        relay.close();
        redis.close();
    }

    @Test
    void byDefaultEachJvmEnforcesTheLimitAloneUntilRedisIsBack() throws Exception {
        relay.cut();

        assertThat(inParallel(8, () -> admitted(5, () -> api.sliding(user)))).isEqualTo(10);
        assertThat(admitted(12, () -> api.fixed(user))).isEqualTo(10);
        assertThat(admitted(12, () -> api.bucket(user))).isEqualTo(10);

        relay.heal();
        awaitRedis();
        assertThat(admitted(12, () -> api.sliding(user))).isEqualTo(10);
        assertThat(redis.keys("shop:limit:sliding:*")).hasSize(1);
    }

    @Test
    void eachStackedLimitFollowsItsOwnSetting() {
        relay.cut();

        assertThat(admitted(20, () -> api.open(user))).isEqualTo(20);
        assertThatThrownBy(() -> api.localAndClosed(user))
                .isInstanceOf(RateLimitExceededException.class)
                .hasMessageContaining("'closed'")
                .hasCauseInstanceOf(RedisUnavailableException.class);
        assertThat(admitted(20, () -> api.openAndLocal(user))).isEqualTo(10);
    }

    @Test
    void aLostReplySpendsOnePermit() {
        awaitRedis();
        relay.dropReplies();

        CompletableFuture<Void> call = CompletableFuture.runAsync(() -> api.sliding(user));
        Await.until("Redis has run the script", () -> !redis.keys("*" + user).isEmpty());
        relay.heal();
        call.join();

        awaitRedis();
        assertThat(admitted(12, () -> api.sliding(user))).isEqualTo(9);
    }

    @Test
    void aFullRedisCountsAsDown() {
        awaitRedis();
        redis.command("CONFIG", "SET", "maxmemory", "1");

        assertThat(admitted(12, () -> api.sliding(user))).isEqualTo(10);
    }

    @Test
    void aDeniedCommandIsAnErrorAndNeverTurnsALimitOff() {
        awaitRedis();
        relay.refuse("EVALSHA", "EVAL");

        assertLoud(() -> api.open(user));
        assertLoud(() -> api.quote(user));
    }

    @Test
    void aKeyOfAnotherTypeIsAnErrorForThatKeyAlone() {
        awaitRedis();
        redis.command("RPUSH", "shop:limit:open:" + user, "other");

        assertLoud(() -> api.open(user));
        assertThat(admitted(3, () -> api.open("another"))).isEqualTo(2);
    }

    private void awaitRedis() {
        Await.until("Redis decides", () -> passes(() -> api.closed(someone())));
    }

    private static void assertLoud(Runnable call) {
        assertThatThrownBy(call::run)
                .isInstanceOf(CorralException.class)
                .isNotInstanceOfAny(RateLimitExceededException.class, RedisUnavailableException.class);
    }
}

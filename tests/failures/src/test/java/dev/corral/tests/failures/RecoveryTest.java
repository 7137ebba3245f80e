package dev.corral.tests.failures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.corral.RateLimitExceededException;
import dev.corral.testkit.Await;
import dev.corral.testkit.ClusterTopology;
import dev.corral.testkit.Recording;
import dev.corral.testkit.RedisServer;
import dev.corral.testkit.Relay;
import dev.corral.testkit.SentinelTopology;
import dev.corral.testkit.Topology;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** None of these events needs the application to restart. */
class RecoveryTest extends Scenario {
    @Test
    void aRestartAndAFlushLoseDataButNoFeature() {
        RedisServer redis = own(RedisServer.start());
        start(redis.uri());
        long token = shop.locked("tea", NOTHING);

        redis.restartEmpty();
        awaitNormalService();
        EveryFeature.works(shop, "after-restart");
        redis.command("FLUSHALL");
        EveryFeature.works(shop, "after-flush");

        assertThat(shop.locked("tea", NOTHING)).isGreaterThan(token);
    }

    @Test
    void flushedScriptsGoUnnoticedEvenUnderALock() {
        RedisServer redis = own(RedisServer.start());
        start(redis.uri(), "locks.stock.lease=3s");
        EveryFeature.works(shop, "before");

        shop.locked("tea", () -> {
            Recording recording = own(redis.record());
            for (int renewals = 1; renewals <= 2; renewals++) {
                redis.command("SCRIPT", "FLUSH");
                recording.clear();
                Await.until(
                        "the lease is renewed",
                        () -> recording.commands().stream()
                                .anyMatch(command ->
                                        command.startsWith("\"EVAL\"") && command.contains("\"shop:lock:stock:tea\"")));
            }
            redis.command("SCRIPT", "FLUSH");
        });

        redis.command("SCRIPT", "FLUSH");
        EveryFeature.works(shop, "tea");
    }

    @Test
    void aFullRedisStillServesHitsAndTakesEvicts() {
        RedisServer redis = own(RedisServer.start());
        start(redis.uri());
        shop.prices(List.of("tea", "coffee", "cocoa"));
        List.of("tea", "coffee", "cocoa", "new").forEach(item -> shop.set(item, 2));
        redis.command("CONFIG", "SET", "maxmemory", "1");

        assertThat(shop.price("tea")).as("a hit").isEqualTo(1);
        assertThat(shop.price("new")).as("a miss").isEqualTo(2);
        shop.reprice("tea", 3);
        assertThat(shop.price("tea")).isEqualTo(3);
        shop.publish("coffee", 4);
        assertThat(shop.price("coffee")).isEqualTo(4);
        shop.evictByTag();
        assertThat(shop.price("cocoa")).isEqualTo(2);
        IntStream.range(0, 3).forEach(i -> shop.order("ann"));
        assertThatThrownBy(() -> shop.order("ann")).isInstanceOf(RateLimitExceededException.class);

        redis.command("CONFIG", "SET", "maxmemory", "0");
        awaitNormalService();
        EveryFeature.works(shop, "afterwards");
    }

    @Test
    void writesMoveFromADemotedPrimaryToThePromotedOne() {
        RedisServer demoted = own(RedisServer.start());
        RedisServer promoted = own(RedisServer.start());
        Relay relay = own(Relay.to(demoted));
        start(relay.uri());
        shop.price("tea");

        demoted.command("REPLICAOF", "127.0.0.1", promoted.port());
        relay.pointAt(promoted.port());

        awaitNormalService();
        EveryFeature.works(shop, "coffee");
        assertThat(promoted.keys("shop:cache:price:coffee")).hasSize(1);
    }

    @Test
    void followsSentinelWhenThePrimaryDies() {
        SentinelTopology redis = own(Topology.sentinel());
        start(redis.uri());
        EveryFeature.works(shop, "before");

        redis.killPrimary();

        awaitNormalService();
        EveryFeature.works(shop, "after");
        assertThat(redis.keys("shop:cache:price:after")).hasSize(1);
    }

    @Test
    void onClusterOddKeysWorkAndSlotsMayMoveUnderAHeldLock() {
        ClusterTopology redis = own(Topology.cluster());
        start(redis.uri());
        List.of("", "{", "{}", "{a}", "a}{b}").forEach(item -> EveryFeature.works(shop, item));
        shop.price("tea");
        shop.order("tea");

        shop.locked("tea", () -> redis.moveSlotOf("shop:lock:stock:tea"));
        redis.moveSlot(redis.slotOf("shop:cache:price:tea"), () -> {
            shop.set("tea", 2);
            assertThat(shop.price("tea")).as("a hit behind a redirect").isEqualTo(1);
            shop.reprice("tea", 3);
            assertThat(shop.price("tea")).isEqualTo(3);
        });
        redis.moveSlot(redis.slotOf("shop:limit:orders:tea"), () -> shop.order("tea"));

        shop.set("tea", 4);
        assertThat(shop.price("tea")).isEqualTo(3);
        shop.locked("tea", NOTHING);
        shop.order("tea");
        assertThatThrownBy(() -> shop.order("tea")).isInstanceOf(RateLimitExceededException.class);
    }
}

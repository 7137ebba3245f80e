package dev.corral.internal.redis.link;

import static dev.corral.internal.redis.link.Links.writes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.corral.CorralSetupException;
import dev.corral.testkit.Await;
import dev.corral.testkit.RedisServer;
import dev.corral.testkit.Relay;
import dev.corral.testkit.SentinelTopology;
import dev.corral.testkit.Topology;
import org.junit.jupiter.api.Test;

class SentinelLinkContractTest extends LinkContract<SentinelTopology> {
    @Override
    SentinelTopology start() {
        return Topology.sentinel();
    }

    @Test
    void commandsAndTheSubscriptionFollowAFailover() {
        int subscription = link.signals().subscription();

        redis.failover();

        Await.until("writes resume", () -> writes(link, "app:after"));
        assertThat(redis.primary().text("GET", "app:after")).isEqualTo("written");
        Await.until("the gap is reported and over", () -> link.signals().subscription() > subscription);
        assertThat(redis.primary().strings("PUBSUB", "CHANNELS", "app:*")).containsExactly("app:signals");
    }

    @Test
    void oneLiveSentinelIsEnough() {
        RedisServer sentinel = redis.sentinels().get(0);
        try (Relay dead = Relay.to(sentinel)) {
            dead.cut();
            String uri = "redis-sentinel://127.0.0.1:%d,%s#%s"
                    .formatted(dead.port(), sentinel.address(), SentinelTopology.NAME);
            try (RedisLink other = Links.open(uri)) {
                assertThat(writes(other, "app:key")).isTrue();
            }
        }
    }

    @Test
    void thePrimaryStaysInUseWhileNoSentinelAnswers() {
        try (Relay sentinel = Relay.to(redis.sentinels().get(0));
                Warnings warnings = new Warnings();
                RedisLink other =
                        Links.open("redis-sentinel://127.0.0.1:" + sentinel.port() + "#" + SentinelTopology.NAME)) {
            sentinel.cut();
            Await.until("the loss is noticed", () -> warnings.lines().toString().contains("primaries that it knows"));

            assertThat(writes(other, "app:key")).isTrue();
        }
    }

    @Test
    void aSentinelThatIsCutOffWithItsPrimaryIsLeft() {
        assumeFalse(
                redis.primary().info("redis_version").startsWith("6."),
                "Redis 6 lets scripts write without enough replicas");
        // Two deployments that never hear of each other are the two sides of a partition.
        try (SentinelTopology minority = Topology.sentinel();
                RedisLink other = Links.open("redis-sentinel://%s,%s#%s"
                        .formatted(
                                minority.sentinels().get(0).address(),
                                redis.sentinels().get(0).address(),
                                SentinelTopology.NAME))) {
            minority.primary().command("CONFIG", "SET", "min-replicas-to-write", "9");

            Await.until("writes resume", () -> writes(other, "app:majority"));
            assertThat(redis.primary().text("GET", "app:majority")).isEqualTo("written");
        }
    }

    @Test
    void anUnknownPrimaryNameStopsStartUp() {
        assertThatThrownBy(() -> Links.open(redis.uri() + "-misspelt"))
                .isInstanceOf(CorralSetupException.class)
                .hasMessageContaining("no primary named 'corral-misspelt'");
    }
}

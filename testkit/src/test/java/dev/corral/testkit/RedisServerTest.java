package dev.corral.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class RedisServerTest {
    @Test
    void restartsWithOrWithoutItsData() {
        try (RedisServer redis = RedisServer.start("--requirepass", "secret")) {
            redis.command("SET", "key", "value");

            redis.restartWithData();
            assertThat(redis.command("GET", "key")).isEqualTo("value");

            redis.restartEmpty();
            assertThat(redis.command("GET", "key")).isNull();
        }
    }

    @Test
    void recordsWhatClientsSendAndNotWhatScriptsDo() {
        try (Recording recording = RedisServer.shared().record()) {
            RedisServer.shared().command("eval", "return redis.call('INCR', KEYS[1])", 1, "counter");

            assertThat(recording.names()).containsExactly("EVAL");
        }
    }

    @Test
    void aBadSettingIsReportedInRedissWords() {
        assertThatThrownBy(() -> RedisServer.start("--no-such-setting", "1")).hasMessageContaining("no-such-setting");
    }

    @Test
    @Tag("long")
    void dataFollowsAFailoverAndAMovedSlot() {
        try (SentinelTopology sentinel = Topology.sentinel();
                ClusterTopology cluster = Topology.cluster()) {
            RedisServer primary = sentinel.primary();
            RedisServer node = cluster.nodeOf("key");
            primary.command("SET", "key", "value");
            node.command("SET", "key", "value");

            sentinel.failover();
            cluster.moveSlotOf("key");

            assertThat(sentinel.primary()).isNotSameAs(primary);
            assertThat(cluster.nodeOf("key")).isNotSameAs(node);
            assertThat(sentinel.commandAt("key", "GET", "key")).isEqualTo("value");
            assertThat(cluster.commandAt("key", "GET", "key")).isEqualTo("value");
        }
    }
}

package dev.corral.internal.redis.link;

import static dev.corral.internal.redis.link.Links.add;
import static dev.corral.internal.redis.link.Links.writes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.testkit.Await;
import dev.corral.testkit.RedisServer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ClusterFailoverTest {
    private static final String[] NODE = {"--cluster-enabled", "yes", "--repl-diskless-sync-delay", "0"};

    @Test
    void findsThePromotedReplicaAlthoughTheOnlySeedHasDied() {
        try (RedisServer primary = RedisServer.start(NODE);
                RedisServer replica = RedisServer.start(NODE)) {
            formShard(primary, replica);
            try (RedisLink link = Links.open("redis-cluster://" + primary.address())) {
                add(link, "app:count").join();
                Await.until(
                        "the replica has the write",
                        () -> replica.keys("app:count").size() == 1);

                primary.kill();
                Await.until("the breaker opens", () -> !link.available());
                replica.command("CLUSTER", "FAILOVER", "TAKEOVER");

                Await.until("writes resume", () -> writes(link, "app:key"));
                assertThat(add(link, "app:count").join()).isEqualTo(2L);
                assertThat(link.available()).isTrue();
                Await.until("it subscribes again", () -> link.signals().subscription() != 0);
            }
        }
    }

    private static void formShard(RedisServer primary, RedisServer replica) {
        primary.command(Stream.concat(
                        Stream.of("CLUSTER", "ADDSLOTS"),
                        IntStream.range(0, 16_384).boxed())
                .toArray());
        String id = primary.text("CLUSTER", "MYID");
        replica.command("CLUSTER", "MEET", "127.0.0.1", primary.port());
        Await.until("the nodes have met", () -> replica.text("CLUSTER", "NODES").contains(id));
        replica.command("CLUSTER", "REPLICATE", id);
        Await.until("the cluster is up", () -> primary.text("CLUSTER", "INFO").contains("cluster_state:ok"));
        // Redis lists a replica only once it has replicated something.
        primary.command("SET", "app:first", "1");
        Await.until("the replica is listed", () -> {
            primary.command("INCR", "app:first");
            return String.valueOf(primary.command("CLUSTER", "SLOTS")).contains(replica.text("CLUSTER", "MYID"));
        });
    }
}

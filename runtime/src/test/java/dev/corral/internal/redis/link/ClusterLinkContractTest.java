package dev.corral.internal.redis.link;

import static dev.corral.internal.redis.link.Links.add;
import static dev.corral.internal.redis.link.Links.failure;
import static dev.corral.internal.redis.link.Links.put;
import static dev.corral.internal.redis.link.Links.texts;
import static dev.corral.internal.redis.link.Links.writes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.CorralException;
import dev.corral.RedisUnavailableException;
import dev.corral.testkit.Await;
import dev.corral.testkit.ClusterTopology;
import dev.corral.testkit.RedisServer;
import dev.corral.testkit.Relay;
import dev.corral.testkit.Topology;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ClusterLinkContractTest extends LinkContract<ClusterTopology> {
    @Override
    ClusterTopology start() {
        return Topology.cluster();
    }

    @Test
    void oneReadSpansAllNodes() {
        String[] keys = IntStream.range(0, 300).mapToObj(i -> "app:spread:" + i).toArray(String[]::new);
        link.together(() ->
                        List.of(keys).stream().map(key -> put(link, key, key)).toList())
                .forEach(CompletableFuture::join);

        assertThat(texts(link.get(keys))).containsExactly(keys);
        assertThat(redis.primaries())
                .allMatch(node -> !node.keys("app:spread:*").isEmpty());
    }

    @Test
    void followsASlotWhileAndAfterItMoves() {
        add(link, "app:{moving}old").join();

        redis.moveSlot(redis.slotOf("{moving}"), () -> {
            List<CompletableFuture<Object>> merged =
                    link.together(() -> List.of(add(link, "app:{moving}old"), add(link, "app:{moving}new")));
            assertThat(merged).map(CompletableFuture::join).containsExactly(2L, 1L);
            assertThat(texts(link.get("app:{moving}old", "app:{moving}none", "app:{moving}new")))
                    .containsExactly("2", null, "1");
        });

        assertThat(add(link, "app:{moving}old").join()).isEqualTo(3L);
        assertThat(redis.commandAt("app:{moving}old", "GET", "app:{moving}old")).isEqualTo("3");
    }

    @Test
    void aStepOnKeysThatAMoveHasPartedWaitsForItsEnd() {
        put(link, "app:{parted}present", "x").join();
        RedisServer source = redis.nodeOf("{parted}");
        RedisServer target = redis.primaries().get((redis.primaries().indexOf(source) + 1) % 3);
        List<CompletableFuture<Object>> step = new ArrayList<>();

        redis.moveSlot(redis.slotOf("{parted}"), () -> {
            step.add(link.run(Links.ADD, new String[] {"app:{parted}absent", "app:{parted}present"}, 1L));
            Await.until(
                    "the step is turned away",
                    () -> !target.info("errorstat_TRYAGAIN").isEmpty());
        });

        assertThat(step.get(0).join()).isEqualTo(1L);
    }

    @Test
    void everyStepRunsExactlyOnceWhileItsSlotKeepsMoving() {
        List<String> keys = List.of("app:{busy}a", "app:{busy}b", "app:{busy}c");
        CompletableFuture<Void> moves = CompletableFuture.runAsync(
                () -> IntStream.range(0, 6).forEach(i -> redis.moveSlotOf("{busy}")), task -> new Thread(task).start());

        for (long round = 1; !moves.isDone(); round++) {
            List<CompletableFuture<Object>> counts =
                    link.together(() -> keys.stream().map(key -> add(link, key)).toList());
            assertThat(counts).map(CompletableFuture::join).containsOnly(round);
        }
        moves.join();
    }

    @Test
    void keysOfTwoSlotsInOneStepAreAMistakeAndNoOutage() {
        assertThat(failure(link.run(Links.ECHO, new String[] {"app:{a}", "app:{b}"})))
                .isExactlyInstanceOf(CorralException.class)
                .hasMessageContaining("CROSSSLOT");
        assertThat(link.available()).isTrue();
    }

    @Test
    void aFrozenNodeCostsOnlyItsOwnKeys() {
        RedisServer frozen = redis.nodeOf("app:{a}");
        assertThat(redis.nodeOf("app:{b}")).isNotEqualTo(frozen);
        try (RedisLink impatient = Links.open(redis.uri(), "300ms")) {
            frozen.freeze();
            try {
                assertThat(failure(impatient.get("app:{a}", "app:{b}"))).isInstanceOf(RedisUnavailableException.class);
                Await.until("the breaker opens", () -> !impatient.available());

                assertThat(impatient.get("app:{a}")).isCompletedExceptionally();
                Await.until("another node takes a write", () -> writes(impatient, "app:{b}"));
            } finally {
                frozen.thaw();
            }
            Await.until("the node is back", () -> writes(impatient, "app:{a}"));
        }
    }

    @Test
    void oneLiveSeedIsEnough() {
        RedisServer seed = redis.primaries().get(0);
        try (Relay dead = Relay.to(seed)) {
            dead.cut();
            try (RedisLink other = Links.open("redis-cluster://127.0.0.1:" + dead.port() + "," + seed.address())) {
                assertThat(List.of("app:{a}", "app:{b}", "app:{c}")).allMatch(key -> writes(other, key));
            }
        }
    }

    @Test
    void aClusterNodeTakenForAStandaloneRedisIsALoudMistake() {
        Throwable failure;
        try (RedisLink wrong = Links.open(redis.nodeOf("app:{b}").uri())) {
            failure = failure(wrong.get("app:{a}"));
        } catch (CorralException atStart) {
            failure = atStart;
        }

        assertThat(failure).isNotInstanceOf(RedisUnavailableException.class).hasMessageContaining("redis-cluster://");
    }
}

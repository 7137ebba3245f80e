package dev.corral.internal.redis.link;

import static dev.corral.internal.redis.link.Links.add;
import static dev.corral.internal.redis.link.Links.failure;
import static dev.corral.internal.redis.link.Links.put;
import static dev.corral.internal.redis.link.Links.remove;
import static dev.corral.internal.redis.link.Links.texts;
import static dev.corral.internal.redis.link.Links.writes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.RedisUnavailableException;
import dev.corral.internal.support.Metrics;
import dev.corral.testkit.Await;
import dev.corral.testkit.RedisServer;
import dev.corral.testkit.Relay;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class OutageTest {
    private final RedisServer redis = RedisServer.start();
    private final Relay relay = Relay.to(redis);
    private final Warnings warnings = new Warnings();

    @AfterEach
    void close() {
        warnings.close();
        relay.close();
        redis.close();
    }

    @Test
    void aFrozenRedisCostsATimeoutThenNothingAndHealsByItself() {
        Map<String, DoubleSupplier> gauges = new HashMap<>();
        Metrics metrics = new Metrics() {
            @Override
            public void gauge(String name, DoubleSupplier value, String... tags) {
                gauges.put(name, value);
            }
        };
        try (RedisLink link = Links.links("300ms", metrics).open(RedisEndpoint.parse(redis.uri()), true)) {
            DoubleSupplier available = gauges.get("corral.redis.available");
            Await.until("the link is up", () -> available.getAsDouble() == 1);
            redis.freeze();

            assertThat(failure(link.get("app:key")))
                    .isInstanceOf(RedisUnavailableException.class)
                    .hasMessageContaining("within 300 ms");
            Await.until("the breaker opens", () -> available.getAsDouble() == 0);
            assertThat(add(link, "app:key")).isCompletedExceptionally();

            redis.thaw();
            Await.until("the breaker closes", () -> available.getAsDouble() == 1);
            assertThat(redis.command("GET", "app:key")).isNull();
        }
    }

    @Test
    void startsWithoutRedisSaysSoOnceAndConnectsLater() {
        relay.cut();
        try (RedisLink link = Links.open(relay.uri())) {
            assertThat(link.available()).isFalse();
            assertThat(link.microsAt("app:key", System.nanoTime())).isZero();
            assertThat(failure(link.get("app:key"))).isInstanceOf(RedisUnavailableException.class);
            Await.pause(Duration.ofMillis(400));

            relay.heal();

            Await.until("it connects", () -> writes(link, "app:key"));
            Await.until("it subscribes", () -> link.signals().subscription() != 0);
            assertThat(warnings.lines()).singleElement().asString().contains("carries on without it");
        }
    }

    @Test
    void aScriptWhoseReplyIsLostIsNotSentAgainButAReadIs() {
        try (RedisLink link = Links.open(relay.uri())) {
            relay.dropReplies();
            CompletableFuture<Object> step = add(link, "app:once");
            CompletableFuture<byte[][]> read = link.get("app:once");
            Await.until("both ran", () -> !redis.info("cmdstat_mget").isEmpty());

            relay.heal();

            assertThat(failure(step)).isInstanceOf(RedisUnavailableException.class);
            assertThat(texts(read)).containsExactly("1");
            assertThat(add(link, "app:once").join()).isEqualTo(2L);
        }
    }

    @Test
    void whereverConnectionsAreCutEveryCallEndsAndNoStepRunsTwice() {
        Random random = new Random(5);
        try (RedisLink link = Links.open(relay.uri())) {
            for (int round = 0; round < 10; round++) {
                int cutAt = random.nextInt(200);
                Map<String, CompletableFuture<Object>> steps = new HashMap<>();
                for (int i = 0; i < 200; i++) {
                    String key = "app:" + round + ":" + i;
                    steps.put(key, add(link, key));
                    if (i == cutAt) {
                        relay.cutExisting();
                    }
                }

                assertThat(steps.values()).allSatisfy(step -> {
                    if (failure(step) == null) {
                        assertThat(step.join()).isEqualTo(1L);
                    } else {
                        assertThat(failure(step)).isInstanceOf(RedisUnavailableException.class);
                    }
                });
                Await.until("writes work again", () -> writes(link, "app:key"));
                assertThat(texts(link.get(steps.keySet().toArray(String[]::new))))
                        .isSubsetOf("1", null);
            }
        }
    }

    @Test
    void connectionsThatWentSilentAreReplacedEvenWhenIdle() {
        try (RedisLink link = Links.open(relay.uri(), "300ms")) {
            Await.until("it subscribes", () -> link.signals().subscription() != 0);
            int subscription = link.signals().subscription();

            relay.swallowExisting();

            Await.until("the gap is reported and over", () -> link.signals().subscription() > subscription);
            Await.until("writes work", () -> writes(link, "app:key"));
        }
    }

    @Test
    void aCutSubscriptionIsAGapThatLeavesCommandsAlone() {
        try (RedisLink link = Links.open(relay.uri())) {
            int subscription = link.signals().subscription();
            assertThat(subscription).isPositive();

            relay.cutSubscribers();
            Await.until("the gap is reported", () -> link.signals().subscription() == 0);
            assertThat(writes(link, "app:key")).isTrue();

            relay.heal();
            Await.until("it subscribes again", () -> link.signals().subscription() > subscription);
        }
    }

    @Test
    void oneSlowReplyFailsOneCallAndKeepsTheConnections() {
        try (RedisLink link = Links.open(relay.uri(), "2s")) {
            int subscription = link.signals().subscription();
            relay.holdReplies();
            assertThat(failure(link.get("app:key"))).isInstanceOf(RedisUnavailableException.class);
            relay.heal();

            assertThat(writes(link, "app:key")).isTrue();
            assertThat(link.signals().subscription()).isEqualTo(subscription);
            assertThat(warnings.lines()).isEmpty();
        }
    }

    @Test
    void aPauseOfThisSideIsNotBlamedOnRedis() {
        try (RedisLink link = Links.open(relay.uri(), "1s")) {
            relay.holdReplies();
            // Stopping the I/O thread for several timeouts is what a garbage collection does to the link.
            CompletableFuture<List<CompletableFuture<Object>>> spanning = link.get("app:key")
                    .thenApply(reply -> {
                        List<CompletableFuture<Object>> queued = List.of(add(link, "app:key"));
                        Await.pause(Duration.ofMillis(2_500));
                        return queued;
                    });
            relay.heal();
            Await.until("the pause is over", spanning::isDone);

            assertThat(spanning.join().get(0).join()).isEqualTo(1L);
            assertThat(warnings.lines()).isEmpty();
        }
    }

    @Test
    void repliesThatAreAlwaysLateOpenTheBreaker() {
        try (RedisLink link = Links.open(relay.uri(), "200ms")) {
            relay.delay(Duration.ofMillis(300));
            Await.until("the breaker opens", () -> !writes(link, "app:key") && !link.available());

            relay.heal();
            Await.until("writes work", () -> writes(link, "app:key"));
        }
    }

    @Test
    void aDemotedPrimaryIsLeftForThePromotedOne() {
        try (RedisServer promoted = RedisServer.start();
                RedisLink link = Links.open(relay.uri())) {
            relay.pointAt(promoted.port());
            redis.command("REPLICAOF", "127.0.0.1", promoted.port());

            assertThat(failure(add(link, "app:key")))
                    .satisfiesAnyOf(
                            refused -> assertThat(refused).isInstanceOf(RedisUnavailableException.class),
                            refused ->
                                    assertThat(promoted.text("GET", "app:key")).isEqualTo("1"));
            assertThat(writes(link, "app:next")).isTrue();
            assertThat(promoted.text("GET", "app:next")).isEqualTo("written");
        }
    }

    @Test
    void aLinkThatOnlyReadsAlsoLeavesADemotedPrimary() {
        try (RedisServer promoted = RedisServer.start();
                Relay brokenReplication = Relay.to(promoted);
                RedisLink link = Links.open(relay.uri())) {
            redis.command("SET", "app:key", "stale");
            promoted.command("SET", "app:key", "current");
            brokenReplication.cut();

            relay.pointAt(promoted.port());
            redis.command("REPLICAOF", "127.0.0.1", brokenReplication.port());

            Await.until(
                    "it reads the new primary", () -> texts(link.get("app:key")).contains("current"));
        }
    }

    @Test
    void aFullRedisRefusesWritesAsAnOutageButStillReadsDeletesAndConnects() {
        redis.command("MSET", "app:kept", "1", "app:evicted", "2");
        redis.command("CONFIG", "SET", "maxmemory", "1");
        try (RedisLink link = Links.open(redis.uri())) {
            assertThat(failure(put(link, "app:new", "x")))
                    .isInstanceOf(RedisUnavailableException.class)
                    .hasMessageContaining("OOM");
            assertThat(remove(link, "app:evicted", "x").join()).isEqualTo(1L);
            assertThat(texts(link.get("app:kept", "app:evicted"))).containsExactly("1", null);
        }
    }

    @Test
    void aRedisThatIsStillLoadingIsAnOutage() {
        try (RedisLink link = Links.open(relay.uri())) {
            relay.refuseWith("LOADING Redis is loading the dataset in memory", "MGET");

            assertThat(failure(link.get("app:key"))).isInstanceOf(RedisUnavailableException.class);
        }
    }

    @Test
    void aRestartNeedsNothingFromTheCaller() {
        try (RedisLink link = Links.open(redis.uri())) {
            add(link, "app:key").join();

            redis.restartEmpty();

            Await.until("writes work", () -> writes(link, "app:other"));
            assertThat(add(link, "app:key").join()).isEqualTo(1L);
        }
    }

    @Test
    void closingSendsWhatIsQueuedAndLeavesNoThreadOrConnection() {
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        RedisLink link = Links.open(redis.uri());
        CompletableFuture<Object> last = add(link, "app:key");

        link.close();

        assertThat(last).isCompletedWithValue(1L);
        assertThat(failure(link.get("app:key"))).hasMessageContaining("shut down");
        Await.until(
                "its threads end",
                () -> before.containsAll(Thread.getAllStackTraces().keySet()));
        Await.until(
                "its connections close", () -> redis.info("connected_clients").equals("1"));
        assertThat(warnings.lines()).isEmpty();
    }
}

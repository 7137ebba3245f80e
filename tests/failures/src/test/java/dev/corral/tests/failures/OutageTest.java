package dev.corral.tests.failures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.corral.LockUnavailableException;
import dev.corral.OriginOverloadedException;
import dev.corral.RateLimitExceededException;
import dev.corral.RedisUnavailableException;
import dev.corral.testkit.Await;
import dev.corral.testkit.Gate;
import dev.corral.testkit.RedisServer;
import dev.corral.testkit.Relay;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.springframework.boot.test.system.CapturedOutput;

/** What callers get while Redis is away. */
class OutageTest extends Scenario {
    private final RedisServer redis = own(RedisServer.start());
    private final Relay relay = own(Relay.to(redis));

    @Test
    void anAppStartsWithoutRedisSaysSoAndUsesItOnceItAppears(CapturedOutput log) {
        relay.cut();
        start(relay.uri());
        assertThat(log).contains("Corral carries on without it");

        assertThat(shop.price("tea")).isEqualTo(1);
        assertThatThrownBy(() -> shop.locked("tea", () -> shop.set("tea", 2)))
                .isInstanceOf(LockUnavailableException.class)
                .hasCauseInstanceOf(RedisUnavailableException.class);
        assertThat(shop.price("tea")).as("the locked method did not run").isEqualTo(1);
        IntStream.range(0, 3).forEach(i -> shop.order("ann"));
        assertThatThrownBy(() -> shop.order("ann")).isInstanceOf(RateLimitExceededException.class);

        relay.heal();
        awaitNormalService();
        EveryFeature.works(shop, "coffee");
    }

    @Test
    void callsStopWaitingForAFrozenRedisAndTheLogStaysShort(CapturedOutput log) {
        start(redis.uri(), SHORT_TIMEOUT);
        awaitNormalService();
        redis.freeze();

        // A timeout for each would take over an hour.
        CompletableFuture<Integer> total = onNewThread(() ->
                IntStream.range(0, 10_000).map(i -> shop.price("item" + i)).sum());

        assertThat(total).succeedsWithin(Await.TIMEOUT).isEqualTo(10_000);
        assertThat(log.getAll().lines()).hasSizeLessThan(20);
        redis.thaw();
        awaitNormalService();
    }

    @Test
    void connectionsThatSwallowTrafficAreReplaced() {
        start(relay.uri(), SHORT_TIMEOUT);
        awaitNormalService();

        relay.swallowExisting();

        assertThat(onNewThread(() -> shop.price("tea")))
                .succeedsWithin(Duration.ofSeconds(10))
                .isEqualTo(1);
        awaitNormalService();
    }

    @Test
    void withoutRedisOneLoadServesAllCallersOfAKey() {
        relay.cut();
        start(relay.uri(), "caches.price.max-wait=50s");
        Gate gate = new Gate();
        shop.duringLoad(gate::enter);

        List<CompletableFuture<Integer>> callers =
                callUntilAllWait(IntStream.range(0, 20).mapToObj(i -> "tea").toList());
        gate.release();

        assertThat(callers).map(CompletableFuture::join).containsOnly(1);
        assertThat(shop.loads()).isEqualTo(1);
    }

    @Test
    void withoutRedisAtMostEightLoadsRunAndTheRestTakeTurns() {
        relay.cut();
        start(relay.uri(), "caches.price.max-wait=50s");
        Gate gate = new Gate();
        shop.duringLoad(gate::enter);

        List<CompletableFuture<Integer>> callers = callUntilAllWait(
                IntStream.range(0, 20).mapToObj(i -> "item" + i).toList());

        assertThat(gate.entries()).isEqualTo(8);
        gate.release();
        assertThat(callers).map(CompletableFuture::join).containsOnly(1);
    }

    @Test
    void aCallerWhoseTurnDoesNotComeIsToldThatTheOriginIsOverloaded() {
        relay.cut();
        start(relay.uri(), "caches.price.max-wait=100ms", "origin.max-concurrency=1");
        Gate gate = new Gate();
        shop.duringLoad(gate::enter);
        CompletableFuture<Integer> slow = onNewThread(() -> shop.price("tea"));
        gate.awaitEntered();

        assertThatThrownBy(() -> shop.price("coffee")).isInstanceOf(OriginOverloadedException.class);

        gate.release();
        assertThat(slow.join()).isEqualTo(1);
        assertThat(shop.loads()).isEqualTo(1);
    }

    private List<CompletableFuture<Integer>> callUntilAllWait(List<String> items) {
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        List<CompletableFuture<Integer>> callers = items.stream()
                .map(item -> onNewThread(() -> {
                    threads.add(Thread.currentThread());
                    return shop.price(item);
                }))
                .toList();
        Await.until(
                "all callers wait",
                () -> threads.stream()
                                .filter(thread -> thread.getState() == Thread.State.TIMED_WAITING)
                                .count()
                        == items.size());
        return callers;
    }
}

package dev.corral.tests.queue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.corral.Corral;
import dev.corral.CorralSetupException;
import dev.corral.RedisUnavailableException;
import dev.corral.testkit.Await;
import dev.corral.testkit.Topology;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a queue promises on any Redis. */
abstract class RedisQueueContract extends QueueContract {
    abstract Topology redis();

    @Override
    Map<String, String> store() {
        return redis().settings();
    }

    @Test
    void callsOutliveTheRuntimeThatQueuedThemAndLeaveNothingBehind() {
        Corral producer = serve("workers", "0");
        IntStream.range(0, 5).forEach(i -> ledger.post("a", i));
        producer.close();
        assertThat(ledger.posted).isEmpty();
        Corral worker = serve();
        awaitPosted(5);
        worker.close();
        assertThat(ledger.numbersOf("a")).containsExactly(0, 1, 2, 3, 4);
        assertThat(redis().commandAt(key("calls"), "XLEN", key("calls"))).isEqualTo(0L);
        assertThat(redis().keys(namespace + ":queue:*")).containsOnly(key("calls"), key("methods"));
    }

    @Test
    void aPolicyThatCanDropTheQueueStopsTheStart() {
        redis().commandOnPrimaries("CONFIG", "SET", "maxmemory-policy", "allkeys-lru");
        try {
            assertThatThrownBy(() -> serve(builder().set("queues.assume-no-eviction", "true")))
                    .isInstanceOf(CorralSetupException.class)
                    .hasMessageContainingAll("allkeys-lru", "corral.redis.durable-uri");
            assertThatThrownBy(() -> ledger.post("a", 1)).isInstanceOf(CorralSetupException.class);
            redis().commandOnPrimaries("CONFIG", "SET", "maxmemory-policy", "volatile-lru");
            ledger.post("a", 2);
            awaitPosted(1);
            assertThat(ledger.numbersOf("a")).containsExactly(2);
        } finally {
            redis().commandOnPrimaries("CONFIG", "SET", "maxmemory-policy", "noeviction");
        }
    }

    @Test
    void aFullRedisRefusesCallsWhileWorkersEmptyIt() {
        Corral producer = serve("workers", "0", "tries", "2");
        ledger.post("poison", 0);
        IntStream.range(0, 5).forEach(i -> ledger.post("a", i));
        redis().commandOnPrimaries("CONFIG", "SET", "maxmemory", "1");
        try {
            assertThatThrownBy(() -> ledger.post("a", 5)).isInstanceOf(RedisUnavailableException.class);
            failFor("poison");
            serve("tries", "2");
            Await.until(
                    "the queue is empty",
                    () -> redis().commandAt(key("calls"), "XLEN", key("calls")).equals(0L));
            assertThat(ledger.numbersOf("a")).containsExactly(0, 1, 2, 3, 4);
            assertThat(producer.deadLetters("ledger")).hasSize(1);
        } finally {
            redis().commandOnPrimaries("CONFIG", "SET", "maxmemory", "0");
        }
    }
}

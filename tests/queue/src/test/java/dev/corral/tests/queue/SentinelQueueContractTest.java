package dev.corral.tests.queue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.testkit.Await;
import dev.corral.testkit.SentinelTopology;
import dev.corral.testkit.Topology;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class SentinelQueueContractTest extends RedisQueueContract {
    @AutoClose
    private static final SentinelTopology REDIS = Topology.sentinel();

    @Override
    Topology redis() {
        return REDIS;
    }

    @Test
    void replicatedCallsSurviveAFailover() {
        serve("lease", "2s");
        ledger.before = (account, number) -> gate.enter();
        IntStream.range(0, 5).forEach(i -> ledger.post("a", i));
        gate.awaitEntered();
        Await.until("the replica has the calls", () -> REDIS.replica().number("XLEN", key("calls")) == 5);
        REDIS.failover();
        gate.release();
        Await.until("the new primary's queue is empty", () -> REDIS.primary().number("XLEN", key("calls")) == 0);
        assertThat(ledger.numbersOf("a").stream().distinct()).containsExactly(0, 1, 2, 3, 4);
    }
}

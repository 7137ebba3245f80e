package dev.corral.tests.queue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.testkit.ClusterTopology;
import dev.corral.testkit.Topology;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ClusterQueueContractTest extends RedisQueueContract {
    @AutoClose
    private static final ClusterTopology REDIS = Topology.cluster();

    @Override
    Topology redis() {
        return REDIS;
    }

    @Test
    void aQueueFollowsItsSlot() {
        serve();
        ledger.before = (account, number) -> gate.enter();
        IntStream.range(0, 5).forEach(i -> ledger.post("a", i));
        gate.awaitEntered();
        REDIS.moveSlot(REDIS.slotOf(key("calls")), gate::release);
        ledger.post("a", 5);
        awaitPosted(6);
        assertThat(ledger.numbersOf("a")).containsExactly(0, 1, 2, 3, 4, 5);
    }
}

package dev.corral.tests.locks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.testkit.ClusterTopology;
import dev.corral.testkit.Topology;
import org.junit.jupiter.api.Test;

class ClusterLockContractTest extends RedisLockContract<ClusterTopology> {
    @Override
    ClusterTopology startRedis() {
        return Topology.cluster();
    }

    @Test
    void aHeldLockAndItsWaitersFollowTheirSlot() {
        var holder = Callers.holding(body -> vault.account(id, body));
        var waiter = Callers.startWaiting(() -> elsewhere(() -> counters.increment(id)));
        redis.moveSlot(redis.slotOf(key()), () -> assertThat(counters.read(id)).isZero());
        assertThat(counters.read(id)).isZero();
        holder.close();
        waiter.join();
        assertThat(counters.read(id)).isOne();
    }
}

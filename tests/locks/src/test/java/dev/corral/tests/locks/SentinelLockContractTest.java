package dev.corral.tests.locks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.corral.Corral;
import dev.corral.testkit.Await;
import dev.corral.testkit.SentinelTopology;
import dev.corral.testkit.Topology;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class SentinelLockContractTest extends RedisLockContract<SentinelTopology> {
    @Override
    SentinelTopology startRedis() {
        return Topology.sentinel();
    }

    @Test
    void aFailoverKeepsAReplicatedLockAndItsTokensGrow() {
        var holder = Callers.holding(body -> vault.account(id, body));
        Await.until(
                "the replica has the lock", () -> !redis.replica().keys(key()).isEmpty());
        redis.failover();
        for (Corral node : List.of(here, there)) {
            Runnable attempt =
                    () -> node.withLock(ProbeKeys.accountLock(UUID.randomUUID().toString()), () -> {});
            Await.until("the node has found the new primary", () -> catchThrowable(attempt::run) == null);
        }
        assertThat(free()).isFalse();
        holder.close();
        assertThat(Nodes.tokenOf(this::elsewhere)).isGreaterThan(holder.lock().fencingToken());
    }
}

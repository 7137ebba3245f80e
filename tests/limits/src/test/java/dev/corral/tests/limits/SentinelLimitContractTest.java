package dev.corral.tests.limits;

import dev.corral.testkit.Topology;

class SentinelLimitContractTest extends RedisLimitContract {
    @Override
    Topology startRedis() {
        return Topology.sentinel();
    }
}

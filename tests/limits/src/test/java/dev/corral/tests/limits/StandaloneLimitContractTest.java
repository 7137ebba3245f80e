package dev.corral.tests.limits;

import dev.corral.testkit.Topology;

class StandaloneLimitContractTest extends RedisLimitContract {
    @Override
    Topology startRedis() {
        return Topology.standalone();
    }
}

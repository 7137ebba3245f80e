package dev.corral.tests.limits;

import dev.corral.testkit.Topology;

class ClusterLimitContractTest extends RedisLimitContract {
    @Override
    Topology startRedis() {
        return Topology.cluster();
    }
}

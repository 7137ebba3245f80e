package dev.corral.tests.cache;

import dev.corral.testkit.Topology;

class SentinelCacheContractTest extends TopologyCacheContract {
    SentinelCacheContractTest() {
        super(Topology.sentinel());
    }
}

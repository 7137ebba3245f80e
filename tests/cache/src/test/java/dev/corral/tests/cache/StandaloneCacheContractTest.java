package dev.corral.tests.cache;

import dev.corral.testkit.Topology;

class StandaloneCacheContractTest extends TopologyCacheContract {
    StandaloneCacheContractTest() {
        super(Topology.standalone());
    }
}

package dev.corral.tests.cache;

import dev.corral.testkit.Topology;

class ClusterCacheContractTest extends TopologyCacheContract {
    ClusterCacheContractTest() {
        super(Topology.cluster());
    }
}

package dev.corral.tests.cache;

import dev.corral.testkit.Topology;
import java.util.Map;

abstract class TopologyCacheContract extends CacheContract {
    private final Topology topology;

    TopologyCacheContract(Topology topology) {
        this.topology = topology;
    }

    @Override
    public Map<String, String> store() {
        return topology.settings();
    }

    @Override
    void stopStore() {
        topology.close();
    }
}

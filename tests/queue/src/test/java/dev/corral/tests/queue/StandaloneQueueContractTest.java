package dev.corral.tests.queue;

import dev.corral.testkit.Topology;
import org.junit.jupiter.api.AutoClose;

class StandaloneQueueContractTest extends RedisQueueContract {
    @AutoClose
    private static final Topology REDIS = Topology.standalone();

    @Override
    Topology redis() {
        return REDIS;
    }
}

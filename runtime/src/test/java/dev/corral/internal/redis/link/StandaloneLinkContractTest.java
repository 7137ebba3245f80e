package dev.corral.internal.redis.link;

import dev.corral.testkit.Topology;

class StandaloneLinkContractTest extends LinkContract<Topology> {
    @Override
    Topology start() {
        return Topology.standalone();
    }
}

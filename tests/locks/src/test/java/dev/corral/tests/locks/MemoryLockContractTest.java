package dev.corral.tests.locks;

import java.util.Map;

class MemoryLockContractTest extends LockLifetimeContract {
    @Override
    void startNodes() {
        here = Nodes.node(Map.of()).memory().transactions(counters.manager).start();
        there = here;
    }
}

package dev.corral.tests.queue;

import java.util.Map;

class MemoryQueueContractTest extends QueueContract {
    @Override
    Map<String, String> store() {
        return Map.of("store", "memory");
    }
}

package dev.corral.tests.limits;

import java.util.Map;

class MemoryLimitContractTest extends LimitContract {
    @Override
    Map<String, String> startStore() {
        return Map.of("store", "memory");
    }
}

package dev.corral.tests.cache;

import java.util.Map;

class MemoryCacheContractTest extends CacheContract {
    @Override
    public Map<String, String> store() {
        return Map.of("store", "memory");
    }
}

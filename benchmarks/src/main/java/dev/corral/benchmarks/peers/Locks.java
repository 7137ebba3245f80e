package dev.corral.benchmarks.peers;

import dev.corral.benchmarks.harness.Origin;
import java.util.concurrent.locks.Lock;
import java.util.function.LongFunction;
import org.redisson.api.RedissonClient;
import org.springframework.integration.redis.util.RedisLockRegistry;
import org.springframework.integration.redis.util.RedisLockRegistry.RedisLockType;

/** The peers' locks, as functions that lock an id, do nothing and unlock. They have no annotation to pay for. */
public record Locks(Clients clients) {
    public LongFunction<Object> springIntegration(RedisLockType type) {
        RedisLockRegistry registry = new RedisLockRegistry(clients.lettuce(), type.name());
        registry.setRedisLockType(type);
        clients.onClose(registry::destroy);
        return id -> hold(registry.obtain("order:" + id));
    }

    public LongFunction<Object> redisson() {
        RedissonClient redisson = clients.redisson();
        return id -> hold(redisson.getLock("redisson:order:" + id));
    }

    private static Object hold(Lock lock) {
        lock.lock();
        try {
            return Origin.run(true);
        } finally {
            lock.unlock();
        }
    }
}

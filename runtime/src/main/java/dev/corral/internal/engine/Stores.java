package dev.corral.internal.engine;

import dev.corral.CorralSetupException;
import dev.corral.internal.cache.CacheStore;
import dev.corral.internal.call.Services;
import dev.corral.internal.limit.LimitStore;
import dev.corral.internal.lock.LockStore;
import dev.corral.internal.memory.MemoryCacheStore;
import dev.corral.internal.memory.MemoryLimitStore;
import dev.corral.internal.memory.MemoryLockStore;
import dev.corral.internal.memory.MemoryQueueStore;
import dev.corral.internal.queue.QueueStore;
import dev.corral.internal.redis.RedisCacheStore;
import dev.corral.internal.redis.RedisLimitStore;
import dev.corral.internal.redis.RedisLockStore;
import dev.corral.internal.redis.RedisQueueStore;
import dev.corral.internal.redis.link.RedisEndpoint;
import dev.corral.internal.redis.link.RedisLink;
import dev.corral.internal.redis.link.RedisLinks;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Where one runtime keeps its state. */
record Stores(CacheStore cache, LockStore locks, LimitStore limits, QueueStore queues, List<RedisLink> links) {
    private enum Kind {
        REDIS,
        MEMORY
    }

    static Stores open(Services services, Supplier<Optional<RedisEndpoint>> applicationRedis) {
        Optional<String> uri = services.settings().secret("redis.uri");
        Optional<String> durableUri = services.settings().secret("redis.durable-uri");
        Duration settle = services.settings().duration("settle", "0s");
        boolean vouchedFor = services.settings().flag("queues.assume-no-eviction", false);
        RedisLinks links = new RedisLinks(services);
        if (services.settings().choice("store", Kind.REDIS) == Kind.MEMORY) {
            return new Stores(
                    new MemoryCacheStore(settle),
                    new MemoryLockStore(services),
                    new MemoryLimitStore(services),
                    new MemoryQueueStore(),
                    List.of());
        }
        RedisEndpoint endpoint = uri.map(RedisEndpoint::parse)
                .or(applicationRedis)
                .orElseThrow(() -> new CorralSetupException(
                        "Corral has no Redis to connect to.",
                        "Set corral.redis.uri, or call redis(...) on the builder; for a test, memory()."));
        Optional<RedisEndpoint> durableEndpoint = durableUri.map(RedisEndpoint::parse);
        RedisLink main = links.open(endpoint, durableEndpoint.isEmpty());
        try {
            RedisLink durable =
                    durableEndpoint.map(other -> links.open(other, true)).orElse(main);
            return new Stores(
                    new RedisCacheStore(main, settle),
                    new RedisLockStore(durable),
                    new RedisLimitStore(durable),
                    new RedisQueueStore(durable, services.keys().namespace(), vouchedFor, links.timeout()),
                    durable == main ? List.of(main) : List.of(main, durable));
        } catch (RuntimeException e) {
            main.close();
            throw e;
        }
    }
}

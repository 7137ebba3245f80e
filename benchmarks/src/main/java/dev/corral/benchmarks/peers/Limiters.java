package dev.corral.benchmarks.peers;

import dev.corral.benchmarks.harness.Origin;
import io.github.bucket4j.BucketConfiguration;
import io.github.bucket4j.distributed.proxy.optimization.Optimization;
import io.github.bucket4j.distributed.proxy.optimization.Optimizations;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import org.redisson.api.RRateLimiter;
import org.redisson.api.RateType;
import org.redisson.api.RedissonClient;

/**
 * The peers' limiters, as functions that ask for one permit of an id. They have no annotation to pay for, and their
 * limiter objects are made in advance.
 */
public final class Limiters {
    private final RedissonClient redisson;
    private final LettuceBuckets buckets;

    /** A limit that applies to each of {@code keys} ids. */
    public record Limit(int keys, long permits, Duration per) {}

    public Limiters(Clients clients) {
        redisson = clients.redisson();
        buckets = new LettuceBuckets(clients.bareLettuce());
    }

    public LongFunction<Object> redisson(Limit limit) {
        return perKey(limit, id -> {
            RRateLimiter limiter = redisson.getRateLimiter("redisson:limit:" + id);
            limiter.trySetRate(RateType.OVERALL, limit.permits(), limit.per());
            return limiter::tryAcquire;
        });
    }

    public LongFunction<Object> bucket4j(Limit limit) {
        return bucket4j("bucket:", limit, Optimization.NONE_OPTIMIZED);
    }

    public LongFunction<Object> bucket4jBatching(Limit limit) {
        return bucket4j("batching:", limit, Optimizations.batching());
    }

    private LongFunction<Object> bucket4j(String prefix, Limit limit, Optimization optimization) {
        BucketConfiguration configuration = BucketConfiguration.builder()
                .addLimit(bandwidth -> bandwidth.capacity(limit.permits()).refillGreedy(limit.permits(), limit.per()))
                .build();
        return perKey(limit, id -> {
            var bucket = buckets.builder().withOptimization(optimization).build(prefix + id, () -> configuration);
            return () -> bucket.tryConsume(1);
        });
    }

    private static LongFunction<Object> perKey(Limit limit, IntFunction<BooleanSupplier> limiter) {
        List<BooleanSupplier> limiters =
                IntStream.range(0, limit.keys()).mapToObj(limiter).toList();
        return id -> limiters.get((int) id).getAsBoolean() && Origin.run(true);
    }
}

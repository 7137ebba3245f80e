package dev.corral.benchmarks.peers;

import io.github.bucket4j.distributed.proxy.ClientSideConfig;
import io.github.bucket4j.distributed.proxy.generic.compare_and_swap.AbstractCompareAndSwapBasedProxyManager;
import io.github.bucket4j.distributed.proxy.generic.compare_and_swap.AsyncCompareAndSwapOperation;
import io.github.bucket4j.distributed.proxy.generic.compare_and_swap.CompareAndSwapOperation;
import io.github.bucket4j.distributed.remote.RemoteBucketState;
import io.lettuce.core.RedisClient;
import io.lettuce.core.api.sync.RedisCommands;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Bucket4j on Redis in the way of its own adapters: read the state, then swap it if it is unchanged. */
final class LettuceBuckets extends AbstractCompareAndSwapBasedProxyManager<String> {
    private final RedisCommands<String, byte[]> redis;
    private final Script swap;

    LettuceBuckets(RedisClient client) {
        super(ClientSideConfig.getDefault());
        redis = client.connect(Floors.CODEC).sync();
        swap = Script.load(redis, "swap");
    }

    @Override
    protected CompareAndSwapOperation beginCompareAndSwapOperation(String key) {
        return new CompareAndSwapOperation() {
            @Override
            public Optional<byte[]> getStateData(Optional<Long> timeoutNanos) {
                return Optional.ofNullable(redis.get(key));
            }

            @Override
            public boolean compareAndSwap(
                    byte @Nullable [] expected, byte[] next, RemoteBucketState state, Optional<Long> timeoutNanos) {
                return swap.run(key, expected == null ? new byte[0] : expected, next) == 1;
            }
        };
    }

    @Override
    public void removeProxy(String key) {
        redis.del(key);
    }

    @Override
    public boolean isAsyncModeSupported() {
        return false;
    }

    @Override
    protected AsyncCompareAndSwapOperation beginAsyncCompareAndSwapOperation(String key) {
        throw new UnsupportedOperationException("The benchmarks only block");
    }

    @Override
    protected CompletableFuture<Void> removeAsync(String key) {
        throw new UnsupportedOperationException("The benchmarks only block");
    }
}

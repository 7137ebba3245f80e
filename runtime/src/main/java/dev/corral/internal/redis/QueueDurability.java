package dev.corral.internal.redis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.corral.CorralSetupException;
import dev.corral.internal.redis.link.RedisLink;
import dev.corral.internal.redis.link.Script;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Checks that the eviction policy of the node that holds one queue cannot drop it. */
final class QueueDurability {
    private static final Script POLICY = Script.load("queue/policy.lua");
    private static final long TRUSTED_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final RedisLink link;
    private final String queue;
    private final String[] keys;
    private final boolean vouchedFor;
    private volatile long trustedUntilNanos = System.nanoTime();

    QueueDurability(RedisLink link, String queue, String[] keys, boolean vouchedFor) {
        this.link = link;
        this.queue = queue;
        this.keys = keys;
        this.vouchedFor = vouchedFor;
    }

    /** Fails with a {@link CorralSetupException} if it can. A good answer holds for a second. */
    CompletableFuture<?> check() {
        long now = System.nanoTime();
        if (trustedUntilNanos - now > 0) {
            return completedFuture(true);
        }
        return link.run(POLICY, keys).thenAccept(policy -> {
            requireSafe(new String((byte[]) policy, UTF_8));
            trustedUntilNanos = now + TRUSTED_NANOS;
        });
    }

    /** The queue's keys have no TTL, so the volatile policies leave them alone. */
    private void requireSafe(String policy) {
        if (policy.isEmpty() && !vouchedFor) {
            throw new CorralSetupException(
                    "Redis at " + link + " does not show its eviction policy, which may drop the queue '" + queue
                            + "'.",
                    "Allow INFO, or check that maxmemory-policy is noeviction and set corral.queues.assume-no-eviction=true.");
        }
        if (!policy.isEmpty() && !policy.equals("noeviction") && !policy.startsWith("volatile-")) {
            throw new CorralSetupException(
                    "Redis at " + link + " has maxmemory-policy " + policy + ", which can drop the queue '" + queue
                            + "'.",
                    "Set the policy to noeviction, or keep queues on another Redis with corral.redis.durable-uri.");
        }
    }
}

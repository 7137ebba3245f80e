package dev.corral.internal.redis;

import dev.corral.internal.lock.LockStore;
import dev.corral.internal.redis.link.Bundle;
import dev.corral.internal.redis.link.RedisLink;
import dev.corral.internal.redis.link.Script;
import dev.corral.internal.support.Signals;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Locks in Redis, one string each. {@code lock/common.lua} has the layout. */
public final class RedisLockStore implements LockStore {
    private static final Bundle STEPS = new Bundle("lock/common.lua");
    private static final Script ACQUIRE = STEPS.add("lock/acquire.lua");
    private static final Script RELEASE = STEPS.add("lock/release.lua");
    private static final Script RENEW = STEPS.add("lock/renew.lua");

    private final RedisLink link;
    private final String node;

    public RedisLockStore(RedisLink link) {
        this.link = link;
        byte[] random = new byte[12];
        new SecureRandom().nextBytes(random);
        this.node = Base64.getUrlEncoder().encodeToString(random);
    }

    @Override
    public CompletableFuture<Attempt> acquire(String key, long owner, long leaseMillis, boolean waits) {
        CompletableFuture<Object> reply =
                waits ? run(ACQUIRE, key, name(owner), leaseMillis, 1L) : run(ACQUIRE, key, name(owner), leaseMillis);
        return reply.thenApply(answer -> new Attempt(Math.max((Long) answer, 0), Math.max(-(Long) answer, 0)));
    }

    @Override
    public CompletableFuture<Boolean> renew(String key, long owner, long leaseMillis) {
        return run(RENEW, key, name(owner), leaseMillis).thenApply(answer -> (Long) answer == 1);
    }

    @Override
    public CompletableFuture<Release> release(String key, long owner, long restMillis, @Nullable Heir heir) {
        CompletableFuture<Object> reply;
        if (heir != null) {
            reply = run(
                    RELEASE, key, name(owner), restMillis, name(heir.owner()), heir.leaseMillis(), heir.waitedMicros());
        } else {
            reply = restMillis > 0 ? run(RELEASE, key, name(owner), restMillis) : run(RELEASE, key, name(owner));
        }
        return reply.thenApply(answer -> new Release((Long) answer > 0, (Long) answer > 1 ? (Long) answer : 0));
    }

    @Override
    public Signals.Watch watch(String key) {
        return link.signals().watch(node + key);
    }

    private CompletableFuture<Object> run(Script script, String key, Object... arguments) {
        return link.run(script, new String[] {key}, arguments);
    }

    private String name(long owner) {
        return node + "." + owner;
    }
}

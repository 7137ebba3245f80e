package dev.corral.tests.failures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.awaitility.Awaitility.await;

import dev.corral.testkit.Await;
import dev.corral.testkit.Gate;
import dev.corral.testkit.RedisServer;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.springframework.context.ConfigurableApplicationContext;

class ShutdownTest extends Scenario {
    private static final String LOCK = "shop:lock:stock:tea";

    private final RedisServer redis = own(RedisServer.start());
    private final Set<Thread> before = Thread.getAllStackTraces().keySet();

    @Test
    void closingWaitsForALockedMethodAndARefreshAndLeavesNothing() {
        ConfigurableApplicationContext context =
                boot(Shop.class, "corral.redis.uri=" + redis.uri(), "corral.locks.stock.lease=3s");
        Shop bean = context.getBean(Shop.class);
        Gate refresh = new Gate();
        Gate body = new Gate();
        bean.eagerPrice("tea");
        bean.duringLoad(refresh::enter);
        Await.until("a refresh runs", () -> bean.eagerPrice("tea") == 1 && refresh.entries() > 0);
        CompletableFuture<Long> holder = onNewThread(() -> bean.locked("tea", body::enter));
        body.awaitEntered();

        CompletableFuture<Boolean> closed = onNewThread(() -> {
            context.close();
            return true;
        });

        awaitRenewal();
        awaitRenewal();
        assertThat(closed).isNotDone();
        body.release();
        assertThat(holder.join()).isPositive();
        assertThat(closed).as("the refresh is still running").isNotDone();
        refresh.release();
        closed.join();
        assertNothingIsLeft();
        start(redis.uri(), "locks.stock.max-wait=0s");
        assertThat(shop.locked("tea", NOTHING)).isGreaterThan(holder.join());
    }

    @Test
    void closingEndsWhileRedisIsFrozenAndAnEvictIsOwed() {
        AutoCloseable corral = start(redis.uri(), SHORT_TIMEOUT);
        redis.freeze();
        shop.reprice("tea", 2);

        assertThat(onNewThread(() -> catchThrowable(corral::close)))
                .succeedsWithin(Await.TIMEOUT)
                .isNull();

        redis.thaw();
        assertNothingIsLeft();
    }

    private void awaitRenewal() {
        long[] last = {redis.number("PTTL", LOCK)};
        Await.until("the lease is renewed", () -> {
            long previous = last[0];
            last[0] = redis.number("PTTL", LOCK);
            return last[0] > previous;
        });
    }

    private void assertNothingIsLeft() {
        Await.until(
                "the connections close", () -> redis.info("connected_clients").equals("1"));
        await().pollInSameThread()
                .atMost(Await.TIMEOUT)
                .untilAsserted(() -> assertThat(Thread.getAllStackTraces().keySet())
                        .filteredOn(thread -> !before.contains(thread))
                        // The JVM's own, for the processes that the test started.
                        .allMatch(thread -> thread.getName().startsWith("process reaper")));
    }
}

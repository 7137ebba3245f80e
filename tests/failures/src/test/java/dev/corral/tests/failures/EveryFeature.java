package dev.corral.tests.failures;

import static dev.corral.tests.failures.Scenario.NOTHING;
import static dev.corral.tests.failures.Scenario.onNewThread;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.corral.RateLimitExceededException;
import dev.corral.testkit.Await;
import dev.corral.testkit.Gate;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;

/** Uses each feature once, and checks that it had its effect. */
final class EveryFeature {
    private EveryFeature() {}

    /** The item must be new to this Redis. */
    static void works(Shop shop, String item) {
        caches(shop, item);
        locks(shop, item);
        limits(shop, item);
    }

    /** The first try fails, so that the call is also put back. */
    static void queues(Ledger ledger, String item) {
        AtomicInteger tries = new AtomicInteger();
        Gate gate = new Gate();
        ledger.onRecord(recorded -> {
            if (recorded.equals(item) && tries.incrementAndGet() == 1) {
                throw new IllegalStateException("The first try fails");
            }
            gate.enter();
        });

        ledger.record(item);

        gate.awaitEntered();
        gate.release();
    }

    private static void caches(Shop shop, String item) {
        assertThat(shop.price(item)).isEqualTo(1);
        assertThat(shop.nearPrice(item)).isEqualTo(1);
        shop.set(item, 2);
        assertThat(shop.price(item)).as("a hit").isEqualTo(1);
        assertThat(shop.nearPrice(item)).as("a local hit").isEqualTo(1);
        assertThat(shop.prices(List.of(item, item + "2"))).isEqualTo(Map.of(item, 1, item + "2", 1));

        shop.reprice(item, 3);
        assertThat(shop.price(item)).as("after an evict").isEqualTo(3);
        assertThat(shop.nearPrice(item)).as("after an evict").isEqualTo(3);

        shop.publish(item, 4);
        shop.set(item, 5);
        assertThat(shop.price(item)).as("after a write-through").isEqualTo(4);

        shop.evictByTag();
        assertThat(shop.price(item)).as("after its tag's evict").isEqualTo(5);

        shop.set(item, 6);
        shop.evictAll();
        assertThat(shop.price(item)).as("after its cache's evict").isEqualTo(6);

        assertThat(shop.eagerPrice(item)).isEqualTo(6);
        shop.set(item, 7);
        Await.until("a refresh lands", () -> shop.eagerPrice(item) == 7);
    }

    private static void locks(Shop shop, String item) {
        Gate gate = new Gate();
        CompletableFuture<Long> holder = onNewThread(() -> shop.locked(item, gate::enter));
        gate.awaitEntered();
        CompletableFuture<Long> waiter = onNewThread(() -> shop.locked(item, NOTHING));
        gate.release();
        assertThat(waiter.join()).isGreaterThan(holder.join());

        shop.report(NOTHING);
        shop.report(() -> {
            throw new AssertionError("The lock is still held from the last run");
        });
    }

    private static void limits(Shop shop, String item) {
        // Without Redis this limit admits everyone, so a refusal shows that Redis decided.
        shop.logIn(item);
        assertThatThrownBy(() -> shop.logIn(item)).isInstanceOf(RateLimitExceededException.class);
    }
}

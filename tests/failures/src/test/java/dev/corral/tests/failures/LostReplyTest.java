package dev.corral.tests.failures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.corral.Corral;
import dev.corral.LockUnavailableException;
import dev.corral.RateLimitExceededException;
import dev.corral.testkit.Await;
import dev.corral.testkit.Gate;
import dev.corral.testkit.Recording;
import dev.corral.testkit.RedisServer;
import dev.corral.testkit.Relay;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Redis runs a script, and the connection breaks before the reply arrives. */
class LostReplyTest extends Scenario {
    private final RedisServer redis = own(RedisServer.start());
    private final Relay relay = own(Relay.to(redis));
    private final Recording recording = own(redis.record());
    private final Corral other = start(redis.uri());

    @BeforeEach
    void startTheShop() {
        start(relay.uri());
    }

    @Test
    void aPermitIsSpentOnce() {
        relay.dropReplies();
        CompletableFuture<Throwable> order = onNewThread(() -> catchThrowable(() -> shop.order("ann")));
        Await.until("Redis grants the permit", () -> !redis.keys("shop:limit:*").isEmpty());
        relay.cutExisting();
        relay.heal();
        assertThat(order.join()).isNull();
        awaitNormalService();

        other.acquire(ShopKeys.ordersLimit("ann"), 2);

        assertThatThrownBy(() -> other.acquire(ShopKeys.ordersLimit("ann")))
                .isInstanceOf(RateLimitExceededException.class);
    }

    @Test
    void aLockThatWasGrantedUnawaresIsNotLeftBehind() {
        relay.dropReplies();
        CompletableFuture<Throwable> call = onNewThread(() -> catchThrowable(() -> shop.locked("tea", NOTHING)));
        Await.until("Redis grants the lock", () -> !redis.keys("shop:lock:*").isEmpty());
        relay.cutExisting();
        relay.heal();

        assertThat(call.join())
                .satisfiesAnyOf(
                        failure -> assertThat(failure).isNull(),
                        failure -> assertThat(failure).isInstanceOf(LockUnavailableException.class));
        // The lease is longer than the wait.
        assertThat(other.withLock(ShopKeys.stockLock("tea"), () -> "taken")).isEqualTo("taken");
    }

    @Test
    void aLoadThatWasGrantedUnawaresDoesNotKeepOthersWaiting() {
        // After many misses a call starts with its claim.
        IntStream.range(0, 20).forEach(item -> shop.price("item" + item));
        relay.dropReplies();
        CompletableFuture<Integer> call = onNewThread(() -> shop.price("tea"));
        Await.until(
                "Redis grants the lease",
                () -> !redis.keys("shop:cache:price:tea").isEmpty());
        relay.cutExisting();
        relay.heal();

        assertThat(call.join()).isEqualTo(1);
        Await.until(
                "the lease is given up",
                () -> recording.commands().stream()
                        .anyMatch(command ->
                                command.contains("\"shop:cache:price:tea\"") && command.contains("lease.runners - 1")));
        assertThat(redis.keys("shop:cache:price:tea")).isEmpty();
    }

    @Test
    void aRepeatedReleaseLeavesTheNextHolderAlone() {
        CompletableFuture<Long> first = onNewThread(() -> shop.locked("tea", relay::dropReplies));
        Await.until("the first holder releases", () -> ranScripts() >= 2);
        Gate gate = new Gate();
        CompletableFuture<Boolean> second = onNewThread(() -> other.withLock(ShopKeys.stockLock("tea"), () -> {
            gate.enter();
            return true;
        }));
        gate.awaitEntered();

        relay.cutExisting();
        relay.heal();
        assertThat(first.join()).isPositive();
        Await.until("the release is repeated", () -> ranScripts() >= 4);

        assertThat(redis.keys("shop:lock:stock:tea")).hasSize(1);
        gate.release();
        assertThat(second.join()).as("it ends without LockLostException").isTrue();
    }

    private long ranScripts() {
        return recording.commands().stream()
                .filter(command -> command.contains("\"shop:lock:stock:tea\""))
                .count();
    }
}

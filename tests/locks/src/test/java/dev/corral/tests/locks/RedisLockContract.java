package dev.corral.tests.locks;

import static dev.corral.tests.locks.Callers.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.corral.LockLostException;
import dev.corral.testkit.Await;
import dev.corral.testkit.Topology;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What every Redis deployment adds: several JVMs, and data that can vanish. */
abstract class RedisLockContract<T extends Topology> extends LockLifetimeContract {
    T redis;

    abstract T startRedis();

    @Override
    void startNodes() {
        redis = startRedis();
        there = Nodes.node(redis.settings()).transactions(counters.manager).start();
        here = Nodes.node(redis.settings()).transactions(counters.manager).start();
    }

    @Override
    @AfterAll
    void stop() {
        super.stop();
        redis.close();
    }

    String key() {
        return "bank:lock:account:" + id;
    }

    void delete(String key) {
        assertThat(redis.commandAt(key, "DEL", key)).isEqualTo(1L);
    }

    long nowMicros() {
        List<String> time = redis.nodeOf(key()).strings("TIME");
        return Long.parseLong(time.get(0)) * 1_000_000 + Long.parseLong(time.get(1));
    }

    @Test
    void theKeyExpiresWhileHeldAndIsGoneWhenTheCallReturns() {
        vault.account(
                id, () -> assertThat(redis.nodeOf(key()).number("PTTL", key())).isBetween(1L, 30_000L));
        assertThat(redis.keys(key())).isEmpty();
    }

    @Test
    void aJobThatDiesStillKeepsItsLockForHoldAtLeast() {
        String key = "bank:lock:hourly:" + id;
        vault.hourly(id, () -> assertThat(redis.nodeOf(key).number("PTTL", key)).isBetween(3_500_000L, 3_600_000L));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{", "{a}", "}{", "a b\r\n", "ключ", "\ud800"})
    void anyTextIsAKey(String text) {
        id = text;
        var holder = Callers.holding(this::elsewhere);
        var waiter = Callers.startWaiting(() -> vault.account(id, () -> {}));
        holder.close();
        waiter.join();
        assertThat(free()).isTrue();
    }

    @Test
    void aJvmWithEndlessCallersLetsAnotherIn() {
        AtomicBoolean stop = new AtomicBoolean();
        AtomicInteger holds = new AtomicInteger();
        var holder = Callers.holding(body -> vault.account(id, body));
        var crowd = IntStream.range(0, 4)
                .mapToObj(i -> Callers.startWaiting(() -> {
                    while (!stop.get()) {
                        vault.account(id, holds::incrementAndGet);
                    }
                }))
                .toList();
        AtomicInteger holdsBeforeOutsider = new AtomicInteger();
        var outsider = Callers.startWaiting(() -> elsewhere(() -> {
            holdsBeforeOutsider.set(holds.get());
            stop.set(true);
        }));
        holder.close();
        outsider.join();
        crowd.forEach(Callers.Caller::join);
        assertThat(holdsBeforeOutsider.get()).isLessThanOrEqualTo(4);
    }

    @Test
    void theLineOutlastsHoldAtLeast() {
        String key = "bank:lock:spaced:" + id;
        var holder = Callers.holding(body -> vault.spaced(id, body));
        var outsider =
                Callers.startWaiting(() -> there.withLock(VaultKeys.spacedLock(id), () -> counters.increment(id)));
        var insider = Callers.startWaiting(
                () -> vault.spaced(id, () -> assertThat(counters.read(id)).isOne()));
        holder.close();
        outsider.join();
        insider.join();
        Await.until("the key is gone", () -> redis.keys(key).isEmpty());
    }

    @Test
    void aDeadWaiterLosesItsPlace() {
        long now = nowMicros();
        redis.commandAt(key(), "SET", key(), now + " - dead " + now + " " + (now + 300_000), "PX", 600_000);
        assertThat(Nodes.tokenOf(body -> vault.account(id, body))).isGreaterThanOrEqualTo(now + 300_000);
    }

    @Test
    void aHolderWhoseKeyWasRemovedIsToldAndCannotReleaseTheNextOne() {
        var first = Callers.holding(body -> vault.brief(id, body));
        delete("bank:lock:brief:" + id);
        try (var second = Callers.holding(body -> there.withLock(VaultKeys.briefLock(id), body))) {
            Callers.awaitLoss(first.lock());
            assertThatThrownBy(first::close).isInstanceOf(LockLostException.class);
            assertThat(new Probe().brief(id)).isEmpty();
            assertThat(second.lock().fencingToken()).isGreaterThan(first.lock().fencingToken());
        }
    }

    @Test
    void aLossThatOnlyTheReleaseFindsEndsTheCallAndSkipsTheFallback() {
        IllegalStateException failure = new IllegalStateException();
        assertThatThrownBy(() -> vault.polite(id, () -> delete("bank:lock:polite:" + id)))
                .isInstanceOf(LockLostException.class);
        assertThatThrownBy(() -> vault.account(id, () -> {
                    delete(key());
                    throw failure;
                }))
                .isInstanceOf(LockLostException.class)
                .hasSuppressedException(failure);
    }

    @Test
    void aLossEndsAFutureToo() {
        CompletableFuture<String> work = new CompletableFuture<>();
        CompletableFuture<String> result = vault.accountAsync(id, () -> work);
        delete(key());
        work.complete("done");
        assertThatThrownBy(() -> await(result)).isInstanceOf(LockLostException.class);
    }

    @Test
    void aCommitFindsALossThatNoRenewalHasFoundYet() {
        Runnable write = () -> {
            counters.increment(id);
            delete(key());
        };
        assertThatThrownBy(() -> counters.inTransaction(() -> vault.account(id, write)))
                .isInstanceOf(LockLostException.class);
        assertThatThrownBy(() -> vault.account(id, () -> counters.inTransaction(write)))
                .isInstanceOf(LockLostException.class);
        assertThat(counters.read(id)).isZero();
    }

    @Test
    void aLossAfterTheCommitIsNotThrown() {
        vault.account(id, () -> {
            counters.inTransaction(() -> counters.increment(id));
            delete(key());
        });
        assertThat(counters.read(id)).isOne();
    }

    @Test
    void tokensComeFromTheClockOfRedisAndSoSurviveTheLossOfItsData() {
        long first = Nodes.tokenOf(body -> vault.account(id, body));
        redis.commandOnPrimaries("FLUSHALL");
        long before = nowMicros();
        assertThat(Nodes.tokenOf(this::elsewhere)).isGreaterThan(first).isBetween(before, nowMicros());
    }

    @Test
    void tokensGrowWhileTheClockOfRedisIsBehindTheLastOne() {
        long ahead = nowMicros() + 300_000_000;
        redis.commandAt(key(), "SET", key(), ahead + " -", "PX", 300_000);
        assertThat(Nodes.tokenOf(this::elsewhere)).isEqualTo(ahead + 1);
        assertThat(Nodes.tokenOf(body -> vault.account(id, body))).isEqualTo(ahead + 2);
        assertThat(redis.nodeOf(key()).number("PTTL", key())).isBetween(1L, 301_001L);
    }

    @Test
    void flushedScriptsGoUnnoticed() {
        redis.commandOnPrimaries("SCRIPT", "FLUSH");
        vault.account(id, () -> {
            redis.commandOnPrimaries("SCRIPT", "FLUSH");
            counters.inTransaction(() -> counters.increment(id));
        });
        assertThat(counters.read(id)).isOne();
        assertThat(redis.keys(key())).isEmpty();
    }
}

package dev.corral.tests.locks;

import static dev.corral.tests.locks.Callers.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.corral.Corral;
import dev.corral.CorralException;
import dev.corral.HeldLock;
import dev.corral.LockLostException;
import dev.corral.LockUnavailableException;
import dev.corral.RedisUnavailableException;
import dev.corral.testkit.Await;
import dev.corral.testkit.Recording;
import dev.corral.testkit.RedisServer;
import dev.corral.testkit.Relay;
import java.time.Duration;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** One node behind a relay that misbehaves, and one that reaches Redis directly. */
class LockFaultsTest {
    private static final RedisServer REDIS = RedisServer.shared();

    private final Vault vault = new Vault();
    private final String id = UUID.randomUUID().toString();
    private final String key = "bank:lock:account:" + id;
    private final Relay relay = Relay.to(REDIS);
    private final Corral direct = Nodes.node(Map.of("redis.uri", REDIS.uri())).start();
    private Corral relayed;

    private void start(String... settings) {
        Corral.Builder builder = Nodes.node(relay.settings());
        for (int i = 0; i < settings.length; i += 2) {
            builder.set(settings[i], settings[i + 1]);
        }
        relayed = builder.start();
        Await.until("the scripts are loaded", () -> catchThrowable(() -> vault.job(id, () -> {})) == null);
    }

    private void startImpatient() {
        start("redis.timeout", "700ms", "locks.account.lease", "10m");
    }

    @AfterEach
    void stop() {
        relay.heal();
        relayed.close();
        direct.close();
        relay.close();
    }

    private void awaitRelease() {
        Await.until("the key is gone", () -> REDIS.keys(key).isEmpty());
    }

    @Test
    void withoutRedisTheMethodNeverRuns() {
        startImpatient();
        relay.cut();
        assertThatThrownBy(() -> vault.account(id, Nodes::mustNotRun))
                .isInstanceOf(LockUnavailableException.class)
                .hasCauseInstanceOf(RedisUnavailableException.class);
        assertThatThrownBy(() -> vault.job(id, Nodes::mustNotRun)).isInstanceOf(LockUnavailableException.class);
        assertThat(vault.polite(id, Nodes::mustNotRun)).isEqualTo("later");
        assertThatThrownBy(() -> await(vault.accountAsync(id, () -> {
                    throw new AssertionError();
                })))
                .isInstanceOf(LockUnavailableException.class);
    }

    @Test
    void aDeniedCommandIsAnErrorThatNoFallbackHides() {
        start();
        relay.refuse("EVALSHA", "EVAL");
        assertThatThrownBy(() -> vault.polite(id, Nodes::mustNotRun))
                .isInstanceOf(CorralException.class)
                .isNotInstanceOf(LockUnavailableException.class);
    }

    @Test
    void aClaimThatRedisRejectsIsNotReleasedAgainAndAgain() {
        startImpatient();
        REDIS.command("RPUSH", key, "not a lock");
        assertThatThrownBy(() -> vault.account(id, Nodes::mustNotRun)).hasMessageContaining("WRONGTYPE");

        try (Recording recording = REDIS.record()) {
            // A retry that is scheduled later shows that the time for the first one has passed.
            String other = UUID.randomUUID().toString();
            vault.account(other, relay::cut);
            relay.heal();
            Await.until(
                    "the other lock is released", () -> REDIS.keys("*" + other).isEmpty());
            assertThat(recording.commands()).noneMatch(command -> command.contains(id));
        } finally {
            REDIS.command("DEL", key);
        }
    }

    @Test
    void aGrantWhoseReplyWasLostIsReleased() {
        startImpatient();
        relay.dropReplies();
        var caller = Callers.start(() -> vault.account(id, Nodes::mustNotRun));
        Await.until("Redis has granted the lock", () -> !REDIS.keys(key).isEmpty());
        assertThatThrownBy(caller::join).isInstanceOf(LockUnavailableException.class);
        relay.heal();
        awaitRelease();
    }

    @Test
    void aReleaseThatFailsIsRetriedAndDoesNotFailTheCall() {
        startImpatient();
        vault.account(id, relay::cut);
        assertThat(REDIS.keys(key)).hasSize(1);
        relay.heal();
        awaitRelease();
    }

    @Test
    void aReleaseThatIsSentAgainLeavesTheNextHolderAlone() {
        startImpatient();
        vault.account(id, relay::dropReplies);
        try (Recording recording = REDIS.record();
                var next = Callers.holding(body -> direct.withLock(VaultKeys.accountLock(id), body))) {
            recording.clear();
            relay.heal();
            Await.until(
                    "the release is sent again",
                    () -> recording.commands().stream().anyMatch(command -> command.contains(id)));
            assertThat(REDIS.text("GET", key)).startsWith(next.lock().fencingToken() + " ");
        }
    }

    @Test
    void aHandOffWhoseReplyWasLostDoesNotStrandTheLock() {
        startImpatient();
        var holder = Callers.holding(body -> vault.account(id, body));
        var heir = Callers.startWaiting(() -> vault.account(id, () -> {}));
        String before = REDIS.text("GET", key);
        relay.dropReplies();
        holder.gate().release();
        Await.until("Redis has handed the lock on", () -> !before.equals(REDIS.text("GET", key)));
        relay.heal();
        holder.close();
        // The heir runs if the connection is back when it asks.
        assertThat(catchThrowable(heir::join))
                .matches(failure -> failure == null || failure instanceof LockUnavailableException);
        awaitRelease();
    }

    @Test
    void aHolderCutOffPastItsLeaseIsToldAndCannotReleaseTheNextOne() {
        startImpatient();
        var first = Callers.holding(body -> vault.brief(id, body));
        relay.swallow();
        try (var second = Callers.holding(body -> direct.withLock(VaultKeys.briefLock(id), body))) {
            assertThatThrownBy(first.lock()::ensureHeld).isInstanceOf(LockLostException.class);
            relay.heal();
            assertThatThrownBy(first::close).isInstanceOf(LockLostException.class);
            Await.until("the relayed node is back", () -> catchThrowable(() -> vault.job(id, () -> {})) == null);
            assertThat(new Probe().brief(id)).isEmpty();
            second.lock().ensureHeld();
        }
    }

    @Test
    void aFailedRenewalIsRetried() {
        start("locks.account.lease", "4s");
        vault.account(id, () -> {
            relay.refuseWith("LOADING Redis is loading the dataset in memory", "EVALSHA");
            Await.until("a renewal is overdue", () -> REDIS.number("PTTL", key) < 2500);
            relay.heal();
            Await.until("the lease is renewed", () -> REDIS.number("PTTL", key) > 2600);
            HeldLock.current().ensureHeld();
        });
    }

    @Test
    void waitersPollWhenNoWakeUpReachesThem() {
        start();
        relay.cutSubscribers();
        var holder = Callers.holding(body -> direct.withLock(VaultKeys.accountLock(id), body));
        AtomicLong token = new AtomicLong();
        var waiter = Callers.startWaiting(() -> token.set(Nodes.tokenOf(body -> vault.account(id, body))));
        holder.close();
        waiter.join();
        assertThat(token).hasValueGreaterThan(holder.lock().fencingToken());
    }

    @Test
    void anInterruptWhileTheGrantIsOnItsWayLosesNeitherTheLockNorTheFlag() {
        start();
        relay.holdReplies();
        AtomicBoolean flagKept = new AtomicBoolean();
        var caller = Callers.start(() -> {
            vault.account(id, () -> {});
            flagKept.set(Thread.interrupted());
        });
        Await.until("Redis has granted the lock", () -> !REDIS.keys(key).isEmpty());
        caller.thread().interrupt();
        relay.heal();
        caller.join();
        assertThat(flagKept).isTrue();
        assertThat(REDIS.keys(key)).isEmpty();
    }

    @Test
    void randomInterruptsLeaveNoKeyAndNoRenewal() {
        start("locks.account.lease", "3s");
        AtomicInteger inside = new AtomicInteger();
        AtomicInteger interrupted = new AtomicInteger();
        AtomicBoolean stop = new AtomicBoolean();
        var callers = IntStream.range(0, 6)
                .mapToObj(i -> Callers.start(() -> {
                    while (!stop.get()) {
                        try {
                            (i % 3 == 0 ? direct : relayed).withLock(VaultKeys.accountLock(id), () -> {
                                assertThat(inside.incrementAndGet()).isOne();
                                LockSupport.parkNanos(50_000);
                                inside.decrementAndGet();
                            });
                        } catch (CorralException e) {
                            assertThat(e).hasCauseInstanceOf(InterruptedException.class);
                            assertThat(Thread.interrupted()).isTrue();
                            interrupted.incrementAndGet();
                        }
                    }
                }))
                .toList();
        Random random = new Random(4);
        while (interrupted.get() < 300
                && callers.stream().noneMatch(caller -> caller.outcome().isDone())) {
            callers.get(random.nextInt(callers.size())).thread().interrupt();
            LockSupport.parkNanos(random.nextInt(1_000_000));
        }
        stop.set(true);
        callers.forEach(Callers.Caller::join);
        assertThat(REDIS.keys(key)).isEmpty();
        try (Recording recording = REDIS.record()) {
            Await.pause(Duration.ofMillis(1200));
            assertThat(recording.commands()).noneMatch(command -> command.contains(id));
        }
    }

    @Test
    void shutdownWaitsForTheHolderAndKeepsRenewing() {
        start();
        var holder = Callers.holding(body -> vault.brief(id, body));
        var closing = Callers.startWaiting(relayed::close);
        Await.pause(Duration.ofMillis(1800));
        assertThat(closing.outcome()).isNotDone();
        holder.close();
        closing.join();
        assertThat(REDIS.keys("bank:lock:brief:" + id)).isEmpty();
    }
}

package dev.corral.tests.locks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.corral.Corral;
import dev.corral.CorralException;
import dev.corral.HeldLock;
import dev.corral.LockLostException;
import dev.corral.LockUnavailableException;
import dev.corral.keys.LockRef;
import dev.corral.testkit.Await;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** What every store promises to plain calls. The suite goes on in the subclasses. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class LockContract {
    final Vault vault = new Vault();
    final Counters counters = new Counters();
    /** The runtime of {@link #vault}. */
    Corral here;
    /** A second runtime, where the store can be shared. */
    Corral there;

    String id;

    abstract void startNodes();

    @BeforeAll
    void start() {
        startNodes();
    }

    @AfterAll
    void stop() {
        here.close();
        there.close();
    }

    @BeforeEach
    void pickKey() {
        id = UUID.randomUUID().toString();
    }

    void elsewhere(Runnable body) {
        there.withLock(VaultKeys.accountLock(id), body);
    }

    boolean free() {
        return free(ProbeKeys.accountLock(id));
    }

    boolean free(LockRef lock) {
        try {
            Callers.start(() -> there.withLock(lock, () -> {})).join();
            return true;
        } catch (LockUnavailableException held) {
            assertThat(held).hasNoCause();
            return false;
        }
    }

    @Test
    void oneCallerHoldsTheLockAtATimeAndEachGetsALargerToken() {
        AtomicInteger inside = new AtomicInteger();
        List<Long> tokens = Collections.synchronizedList(new ArrayList<>());
        Runnable body = () -> {
            assertThat(inside.incrementAndGet()).isOne();
            tokens.add(HeldLock.current().fencingToken());
            LockSupport.parkNanos(50_000);
            inside.decrementAndGet();
        };
        Callers.together(16, thread -> {
            for (int i = 0; i < 25; i++) {
                if (thread % 2 == 0) {
                    vault.account(id, body);
                } else {
                    elsewhere(body);
                }
            }
        });
        assertThat(tokens).hasSize(400).isSorted().doesNotHaveDuplicates();
        assertThat(free()).isTrue();
    }

    @Test
    void methodsOfOneNameExcludeEachOtherAndNothingElse() {
        try (var holder = Callers.holding(body -> vault.account(id, body))) {
            assertThat(new Probe().account(id)).isEmpty();
            assertThat(new Probe().account(id + "-other")).contains("free");
            assertThat(vault.job(id, () -> {})).contains("ran");
            holder.lock().ensureHeld();
        }
        assertThat(new Probe().account(id)).contains("free");
    }

    @Test
    void waitersOfOneJvmRunInTheOrderTheyCame() {
        List<Integer> order = new CopyOnWriteArrayList<>();
        var holder = Callers.holding(this::elsewhere);
        var waiters = IntStream.range(0, 5)
                .mapToObj(i -> Callers.startWaiting(() -> vault.account(id, () -> order.add(i))))
                .toList();
        holder.close();
        waiters.forEach(Callers.Caller::join);
        assertThat(order).containsExactly(0, 1, 2, 3, 4);
    }

    @Test
    void aWaitEndsAfterMaxWaitAndLeavesNoPlaceInLine() {
        for (Corral node : List.of(here, there)) {
            var holder = Callers.holding(body -> node.withLock(VaultKeys.hastyLock(id), body));
            long start = System.nanoTime();
            assertThatThrownBy(() -> vault.hasty(id, Nodes::mustNotRun))
                    .isInstanceOf(LockUnavailableException.class)
                    .hasMessageContaining("'hasty'")
                    .hasMessageNotContaining(id)
                    .hasNoCause();
            assertThat(Duration.ofNanos(System.nanoTime() - start)).isGreaterThanOrEqualTo(Duration.ofMillis(100));
            holder.close();
            assertThat(free(VaultKeys.hastyLock(id))).isTrue();
        }
    }

    @Test
    void aHeldLockAnswersWithTheFallbackOrASkipButThrowsByHand() {
        var polite = Callers.holding(body -> there.withLock(VaultKeys.politeLock(id), body));
        var job = Callers.holding(body -> there.withLock(VaultKeys.jobLock(id), body));
        try (polite;
                job) {
            assertThat(vault.polite(id, Nodes::mustNotRun)).isEqualTo("later");
            assertThat(vault.job(id, Nodes::mustNotRun)).isEmpty();
            assertThatThrownBy(() -> here.withLock(VaultKeys.politeLock(id), Nodes::mustNotRun))
                    .isInstanceOf(LockUnavailableException.class);
        }
        assertThat(vault.polite(id, () -> {})).isEqualTo("now");
    }

    @Test
    void theFallbackDoesNotAnswerForWhatTheMethodThrows() {
        LockUnavailableException inner = new LockUnavailableException("another lock", null);
        assertThatThrownBy(() -> vault.polite(id, () -> {
                    throw inner;
                }))
                .isSameAs(inner);
    }

    @Test
    void aThreadReentersItsLockAndOnlyTheOutermostCallReleases() {
        vault.account(id, () -> {
            long token = HeldLock.current().fencingToken();
            assertThat(Nodes.tokenOf(body -> vault.account(id, body))).isEqualTo(token);
            assertThat(Nodes.tokenOf(body -> here.withLock(ProbeKeys.accountLock(id), body)))
                    .isEqualTo(token);
            assertThat(free()).isFalse();
        });
        assertThat(free()).isTrue();
    }

    @Test
    void theCurrentLockIsTheInnermostAndEndsWithItsMethod() {
        List<HeldLock> seen = new ArrayList<>();
        vault.account(id, () -> {
            seen.add(HeldLock.current());
            vault.job(id, () -> seen.add(HeldLock.current()));
            assertThat(HeldLock.current()).isSameAs(seen.get(0)).isNotSameAs(seen.get(1));
        });
        assertThatThrownBy(HeldLock::current)
                .isInstanceOf(CorralException.class)
                .hasMessageContaining("@DistributedLock");
        assertThatThrownBy(seen.get(0)::ensureHeld)
                .isInstanceOf(LockLostException.class)
                .hasMessageContaining("released");
    }

    @Test
    void anExceptionComesOutAsItIsAndReleases() {
        IOException failure = new IOException();
        assertThatThrownBy(() -> vault.accountThrows(id, failure)).isSameAs(failure);
        assertThat(free()).isTrue();
    }

    @Test
    void aMethodThatLeavesItsThreadInterruptedReleasesAndKeepsTheFlag() {
        vault.account(id, Thread.currentThread()::interrupt);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(free()).isTrue();
    }

    @Test
    void anInterruptEndsAWaitAndTheNextWaiterStillGetsTheLock() {
        AtomicBoolean flagKept = new AtomicBoolean();
        var holder = Callers.holding(this::elsewhere);
        var first = Callers.startWaiting(() -> {
            try {
                vault.account(id, Nodes::mustNotRun);
            } finally {
                flagKept.set(Thread.interrupted());
            }
        });
        var second = Callers.startWaiting(() -> vault.account(id, () -> counters.increment(id)));
        first.thread().interrupt();
        assertThatThrownBy(first::join)
                .isInstanceOf(CorralException.class)
                .hasCauseInstanceOf(InterruptedException.class);
        holder.close();
        second.join();
        assertThat(flagKept).isTrue();
        assertThat(counters.read(id)).isOne();
    }

    @Test
    void theLeaseIsRenewedWhileTheMethodRuns() {
        vault.brief(id, () -> {
            Await.pause(Duration.ofMillis(1800));
            assertThat(free(ProbeKeys.briefLock(id))).isFalse();
        });
    }

    @Test
    void aShortJobKeepsItsLockForHoldAtLeastEvenWhenItFails() {
        assertThatThrownBy(() -> vault.hourly(id, () -> {
                    throw new IllegalStateException();
                }))
                .isInstanceOf(IllegalStateException.class);
        vault.hourly(id, Nodes::mustNotRun);
        assertThat(free(VaultKeys.hourlyLock(id))).isFalse();
    }

    @Test
    void waitersAreSpacedByHoldAtLeast() {
        long start = System.nanoTime();
        Callers.together(3, thread -> vault.spaced(id, () -> {}));
        assertThat(Duration.ofNanos(System.nanoTime() - start)).isGreaterThanOrEqualTo(Duration.ofMillis(595));
    }

    @Test
    void aStuckMethodLosesItsLockToAWaiterAtHoldAtMost() {
        var stuck = Callers.holding(body -> vault.capped(id, body));
        assertThat(Nodes.tokenOf(body -> vault.capped(id, body)))
                .isGreaterThan(stuck.lock().fencingToken());
        assertThatThrownBy(stuck.lock()::ensureHeld).isInstanceOf(LockLostException.class);
        assertThatThrownBy(stuck::close).isInstanceOf(LockLostException.class).hasMessageContaining("holdAtMost");
    }
}

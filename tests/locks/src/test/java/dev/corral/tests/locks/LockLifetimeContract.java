package dev.corral.tests.locks;

import static dev.corral.tests.locks.Callers.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.corral.Corral;
import dev.corral.HeldLock;
import dev.corral.LockLostException;
import dev.corral.LockUnavailableException;
import dev.corral.testkit.Await;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** What every store promises to transactions and futures, which outlast the method. */
abstract class LockLifetimeContract extends LockContract {
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void fiftyTransactionsLoseNoUpdate(boolean transactionOutside) {
        Runnable increment = () -> counters.increment(id);
        Callers.together(50, thread -> {
            Corral node = thread % 2 == 0 ? here : there;
            if (transactionOutside) {
                counters.inTransaction(() -> node.withLock(VaultKeys.accountLock(id), increment));
            } else {
                node.withLock(VaultKeys.accountLock(id), () -> counters.inTransaction(increment));
            }
        });
        assertThat(counters.read(id)).isEqualTo(50);
    }

    @Test
    void aLockTakenInATransactionIsHeldAndReenteredUntilItCommits() {
        counters.inTransaction(() -> {
            long token = Nodes.tokenOf(body -> vault.account(id, body));
            assertThat(free()).isFalse();
            assertThat(Nodes.tokenOf(body -> vault.account(id, body))).isEqualTo(token);
            counters.inTransaction(TransactionDefinition.PROPAGATION_REQUIRES_NEW, () -> vault.account(id, () -> {}));
            assertThat(free()).isFalse();
        });
        assertThat(free()).isTrue();
    }

    @Test
    void aLockTakenInAnInnerTransactionEndsWithThatOne() {
        counters.inTransaction(() -> {
            counters.inTransaction(TransactionDefinition.PROPAGATION_REQUIRES_NEW, () -> vault.account(id, () -> {}));
            assertThat(free()).isTrue();
        });
    }

    @Test
    void aRollbackReleases() {
        assertThatThrownBy(() -> counters.inTransaction(() -> {
                    vault.account(id, () -> counters.increment(id));
                    throw new IllegalStateException();
                }))
                .isInstanceOf(IllegalStateException.class);
        assertThat(free()).isTrue();
    }

    @Test
    void aLossRollsBackTheTransactionsAroundAndInsideTheLock() {
        assertThatThrownBy(() -> counters.inTransaction(() -> {
                    counters.increment(id);
                    Throwable swallowed = catchThrowable(() -> vault.capped(
                            id,
                            () -> counters.inTransaction(TransactionDefinition.PROPAGATION_REQUIRES_NEW, () -> {
                                counters.increment(id + "-inside");
                                Callers.awaitLoss(HeldLock.current());
                            })));
                    assertThat(swallowed).isInstanceOf(LockLostException.class);
                }))
                .isInstanceOf(LockLostException.class);
        assertThat(counters.read(id)).isZero();
        assertThat(counters.read(id + "-inside")).isZero();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aLossInABeforeCommitCallbackRollsBack(boolean takenInTheCallback) {
        AtomicReference<HeldLock> lock = new AtomicReference<>();
        Runnable take = () -> vault.capped(id, () -> lock.set(HeldLock.current()));
        assertThatThrownBy(() -> counters.inTransaction(() -> {
                    counters.increment(id);
                    if (!takenInTheCallback) {
                        take.run();
                    }
                    TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
                        @Override
                        public void beforeCommit(boolean readOnly) {
                            if (takenInTheCallback) {
                                take.run();
                            }
                            Callers.awaitLoss(lock.get());
                        }
                    });
                }))
                .isInstanceOf(LockLostException.class);
        assertThat(counters.read(id)).isZero();
    }

    @Test
    void aFutureHoldsTheLockUntilItCompletes() {
        CompletableFuture<String> work = new CompletableFuture<>();
        CompletableFuture<String> result = vault.accountAsync(id, () -> work);
        assertThat(free()).isFalse();
        work.complete("done");
        assertThat(await(result)).isEqualTo("done");
        assertThat(free()).isTrue();
    }

    @Test
    void aFutureThatFailsReleases() {
        CompletableFuture<String> work = new CompletableFuture<>();
        CompletableFuture<String> result = vault.accountAsync(id, () -> work);
        IllegalStateException failure = new IllegalStateException();
        work.completeExceptionally(failure);
        assertThatThrownBy(() -> await(result)).isSameAs(failure);
        assertThat(free()).isTrue();
    }

    @Test
    void cancellingTheResultKeepsTheLockWhileTheWorkGoesOn() {
        CompletableFuture<String> work = new CompletableFuture<>();
        vault.accountAsync(id, () -> work).cancel(true);
        assertThat(free()).isFalse();
        work.cancel(true);
        Await.until("the lock is free", this::free);
    }

    @Test
    void futuresOfOneThreadWaitForEachOtherWithoutBlockingIt() {
        CompletableFuture<String> work = new CompletableFuture<>();
        AtomicLong firstToken = new AtomicLong();
        CompletableFuture<String> first = vault.accountAsync(id, () -> {
            firstToken.set(HeldLock.current().fencingToken());
            return work;
        });
        CompletableFuture<String> cancelled = vault.accountAsync(id, () -> {
            counters.increment(id);
            return work;
        });
        CompletableFuture<String> last = vault.accountAsync(
                id,
                () -> CompletableFuture.completedFuture(
                        Long.toString(HeldLock.current().fencingToken())));
        assertThat(last).isNotDone();
        cancelled.cancel(true);
        work.complete("done");
        assertThat(await(first)).isEqualTo("done");
        assertThat(Long.parseLong(await(last))).isGreaterThan(firstToken.get());
        assertThat(counters.read(id)).isZero();
        Await.until("the lock is free", this::free);
    }

    @Test
    void aFutureInATransactionHoldsTheLockUntilBothHaveEnded() {
        CompletableFuture<String> work = new CompletableFuture<>();
        List<CompletableFuture<String>> results = new ArrayList<>();
        counters.inTransaction(() -> results.add(vault.accountAsync(id, () -> work)));
        assertThat(free()).isFalse();
        work.complete("done");
        await(results.get(0));

        counters.inTransaction(() -> {
            await(vault.accountAsync(id, () -> work));
            assertThat(free()).isFalse();
        });
        assertThat(free()).isTrue();
    }

    @Test
    void aTransactionReentersTheLockOfAFutureThatHasCompleted() {
        counters.inTransaction(() -> {
            String token = await(vault.accountAsync(id, LockLifetimeContract::token));
            assertThat(Nodes.tokenOf(body -> vault.account(id, body))).hasToString(token);
            assertThat(await(vault.accountAsync(id, LockLifetimeContract::token)))
                    .isEqualTo(token);
            assertThat(free()).isFalse();
        });
        assertThat(free()).isTrue();
    }

    @Test
    void aTransactionReentersOnlyAfterItsFutureHasCompleted() {
        CompletableFuture<String> work = new CompletableFuture<>();
        var caller = Callers.startWaiting(() -> counters.inTransaction(() -> {
            vault.account(id, () -> {});
            CompletableFuture<String> first = vault.accountAsync(id, () -> work);
            vault.account(id, () -> assertThat(work).isDone());
            await(first);
        }));
        assertThat(caller.outcome()).isNotDone();
        work.complete("done");
        caller.join();
        assertThat(free()).isTrue();
    }

    @Test
    void aThreadDoesNotReenterBesideItsFutureDuringOrAfterTheTransaction() {
        CompletableFuture<String> work = new CompletableFuture<>();
        List<CompletableFuture<String>> results = new ArrayList<>();
        ThrowingCallable tryOnce = () -> here.withLock(ProbeKeys.accountLock(id), Nodes::mustNotRun);
        counters.inTransaction(() -> {
            vault.account(id, () -> {});
            results.add(vault.accountAsync(id, () -> work));
            assertThatThrownBy(tryOnce).isInstanceOf(LockUnavailableException.class);
        });
        assertThatThrownBy(tryOnce).isInstanceOf(LockUnavailableException.class);
        work.complete("done");
        await(results.get(0));
        assertThat(free()).isTrue();
    }

    @Test
    void aFutureWaitsInTheBackgroundForTheLockThatItsCallerRunsUnder() {
        List<CompletableFuture<String>> results = new ArrayList<>();
        long first = Nodes.tokenOf(body -> vault.account(id, () -> {
            body.run();
            results.add(vault.accountAsync(id, LockLifetimeContract::token));
            assertThat(results.get(0)).isNotDone();
        }));
        assertThat(Long.parseLong(await(results.get(0)))).isGreaterThan(first);
    }

    @Test
    void aFutureThatWaitsForAnotherLockStaysUnderItsCallersLock() {
        var holder = Callers.holding(body -> vault.account(id, body));
        var caller = Callers.startWaiting(() -> assertStartsUnderTheLock(body -> vault.accountAsync(id, body)));
        holder.close();
        caller.join();
    }

    @Test
    void aFutureThatWaitsForAPermitStaysUnderItsCallersLock() {
        assertStartsUnderTheLock(body -> vault.paced(id, body).thenCombine(vault.paced(id, body), String::concat));
    }

    /** On another thread the method could not re-enter the lock, and a loss would not stop its transaction. */
    private void assertStartsUnderTheLock(
            Function<Supplier<CompletableFuture<String>>, CompletableFuture<String>> futureCall) {
        vault.hasty(id, () -> {
            HeldLock outer = HeldLock.current();
            await(futureCall.apply(() -> {
                vault.hasty(id, () -> assertThat(HeldLock.current()).isSameAs(outer));
                return token();
            }));
        });
    }

    private static CompletableFuture<String> token() {
        return CompletableFuture.completedFuture(
                Long.toString(HeldLock.current().fencingToken()));
    }
}

package dev.corral.tests.cache;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.springframework.transaction.TransactionDefinition.PROPAGATION_NESTED;
import static org.springframework.transaction.TransactionDefinition.PROPAGATION_REQUIRES_NEW;

import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.Test;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.transaction.support.TransactionTemplate;

/** Inside Spring's transactions. */
interface TransactionPromises extends Rig {
    private List<LongUnaryOperator> writes() {
        return List.of(ledger()::bump, ledger()::bumpByTag, ledger()::bumpAll, ledger()::bumpThrough);
    }

    private long elsewhere(long id) {
        return Caller.start(() -> ledger().version(id)).get();
    }

    @Test
    default void aWriteIsSeenByItsTransactionAtOnceAndByOthersAfterTheCommit() {
        long id = ledger().open(id());
        for (LongUnaryOperator write : writes()) {
            long old = ledger().version(id);
            ledger().inTransaction(status -> {
                long written = write.applyAsLong(id);
                assertThat(ledger().version(id)).isEqualTo(written);
                assertThat(elsewhere(id)).isEqualTo(old);
                return true;
            });
            assertThat(elsewhere(id)).isEqualTo(old + 1);
        }
    }

    @Test
    default void aRollbackLeavesTheEntryAlone() {
        long id = ledger().open(id());
        ledger().version(id);
        int loads = ledger().loads.get();
        for (LongUnaryOperator write : writes()) {
            ledger().inTransaction(status -> {
                status.setRollbackOnly();
                return write.applyAsLong(id);
            });
            assertThat(ledger().version(id)).isEqualTo(1);
        }
        assertThat(ledger().loads).hasValue(loads);
    }

    @Test
    default void anUncommittedValueReachesNobodyElse() {
        long id = ledger().open(id());
        ledger().inTransaction(status -> {
            ledger().update(id);
            assertThat(ledger().version(id)).isEqualTo(2);
            assertThat(ledger().nearVersion(id)).isEqualTo(2);
            assertThat(elsewhere(id)).isEqualTo(1);
            status.setRollbackOnly();
            return true;
        });
        assertThat(List.of(ledger().version(id), ledger().nearVersion(id))).containsOnly(1L);
    }

    @Test
    default void aTransactionSkipsTheLocalCopyOfWhatItChanged() {
        long id = ledger().open(id());
        ledger().nearVersion(id);
        long seen = ledger().inTransaction(status -> {
            ledger().bumpByTag(id);
            return ledger().nearVersion(id);
        });
        assertThat(seen).isEqualTo(2);
    }

    @Test
    default void aMissInAnyTransactionIsStoredByTheTimeItHasCommitted() {
        for (boolean readOnly : List.of(true, false)) {
            long id = ledger().open(id() + (readOnly ? 1 : 0));
            int loads = ledger().loads.get();
            here().evict(LedgerKeys.account(id));
            ledger().inTransaction(options -> options.setReadOnly(readOnly), status -> ledger().version(id));
            ledger().version(id);
            assertThat(ledger().loads).hasValue(loads + 1);
        }
    }

    @Test
    default void aLoadFromASnapshotOlderThanTheLastEvictIsNotStored() {
        long id = ledger().open(id());
        for (boolean readOnly : List.of(true, false)) {
            for (LongUnaryOperator write : writes().subList(0, 3)) {
                long old = ledger().inTransaction(options -> Ledger.snapshot(options, readOnly), status -> {
                    long before = ledger().uncached(id);
                    Caller.start(() -> write.applyAsLong(id)).get();
                    assertThat(ledger().version(id))
                            .as("the database repeats its read")
                            .isEqualTo(before);
                    return before;
                });
                assertThat(ledger().version(id)).isEqualTo(old + 1);
            }
        }
    }

    @Test
    default void whatAMethodReturnsFromATransactionThatItRolledBackIsNotStored() {
        long id = ledger().open(id());
        LongSupplier undone = () -> ledger().inTransaction(status -> {
            status.setRollbackOnly();
            return ledger().update(id);
        });
        assertThat(here().get(LedgerKeys.account(id), undone::getAsLong)).isEqualTo(2);
        assertThat(ledger().version(id)).isEqualTo(1);
        assertThat(ledger().writeAround(id, undone)).isEqualTo(2);
        assertThat(ledger().version(id)).isEqualTo(1);
    }

    @Test
    default void aReadOnlyTransactionThatEvictsCountsAsWriting() {
        long id = ledger().open(id());
        ledger().inTransaction(options -> options.setReadOnly(true), status -> {
            status.setRollbackOnly();
            ledger().bump(id);
            return ledger().nearVersion(id);
        });
        assertThat(ledger().nearVersion(id)).isEqualTo(1);
    }

    @Test
    default void aDirtyReadIsNotStored() {
        long id = ledger().open(id());
        Consumer<TransactionTemplate> dirty = options -> {
            options.setReadOnly(true);
            options.setIsolationLevel(TransactionDefinition.ISOLATION_READ_UNCOMMITTED);
        };
        ledger().inTransaction(writer -> {
            writer.setRollbackOnly();
            ledger().update(id);
            assertThat(Caller.start(() -> ledger().inTransaction(dirty, status -> ledger().version(id)))
                            .get())
                    .isEqualTo(2);
            return Caller.start(() -> here().get(
                                    LedgerKeys.account(id),
                                    () -> ledger().inTransaction(dirty, status -> ledger().uncached(id))))
                    .get();
        });
        assertThat(ledger().version(id)).isEqualTo(1);
    }

    @Test
    default void aPrimitiveMethodDoesNotTakeAStoredNull() {
        assertThat(here().get(LedgerKeys.account(id()), () -> null)).isNull();
        assertThat(ledger().version(ledger().open(id()))).isEqualTo(1);
    }

    @Test
    default void whatASavepointUndidIsNotStored() {
        long id = ledger().open(id());
        long other = ledger().open(id + 1);
        ledger().inTransaction(outer -> ledger().inTransaction(
                        options -> options.setPropagationBehavior(PROPAGATION_NESTED), inner -> {
                            inner.setRollbackOnly();
                            ledger().bumpThrough(id);
                            ledger().update(other);
                            return ledger().version(other);
                        }));
        assertThat(List.of(ledger().version(id), ledger().version(other))).containsOnly(1L);
    }

    @Test
    default void aWriteInItsOwnTransactionIsEvictedThoughTheCallersRollsBack() {
        long id = ledger().open(id());
        ledger().version(id);
        ledger().inTransaction(outer -> {
            ledger().evictAround(
                            id,
                            () -> ledger().inTransaction(
                                            options -> options.setPropagationBehavior(PROPAGATION_REQUIRES_NEW),
                                            inner -> ledger().update(id)));
            outer.setRollbackOnly();
            return true;
        });
        assertThat(ledger().version(id)).isEqualTo(2);
    }

    @Test
    default void aMethodThatCommitsAndThenThrowsStillEvicts() {
        long id = ledger().open(id());
        ledger().version(id);
        assertThatThrownBy(() -> ledger().evictAround(id, () -> {
                    ledger().inTransaction(status -> ledger().update(id));
                    throw new IllegalStateException();
                }))
                .isInstanceOf(IllegalStateException.class);
        assertThat(ledger().version(id)).isEqualTo(2);
    }

    @Test
    default void theApplicationsAfterCommitWorkFindsTheEvictDone() {
        long id = ledger().open(id());
        ledger().version(id);
        AtomicLong seen = new AtomicLong();
        ledger().inTransaction(status -> {
            TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
                @Override
                public void afterCommit() {
                    seen.set(ledger().version(id));
                    ledger().bump(id);
                }
            });
            return ledger().bump(id);
        });
        assertThat(seen).hasValue(2);
        assertThat(ledger().version(id)).isEqualTo(ledger().uncached(id));
    }
}

package dev.corral.tests.cache;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.corral.CorralException;
import dev.corral.testkit.Await;
import dev.corral.testkit.Gate;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Who loads, who waits, and what is stored. */
interface LoadPromises extends Rig {
    @Test
    default void aStampedeOnTwoNodesLoadsOnceAndEachCallerGetsItsOwnCopy() {
        Gate gate = shelf().holdNextRead();
        List<Caller<Product>> callers =
                new ArrayList<>(Caller.waiting(25, () -> catalog().find(id())));
        callers.addAll(Caller.waiting(25, () -> findThere(id())));
        gate.release();

        List<Product> results = callers.stream().map(Caller::get).toList();
        assertThat(results).containsOnly(new Product(id(), 1));
        assertThat(results.get(1)).isNotSameAs(results.get(2));
        assertThat(shelf().reads).hasSize(1);
    }

    @Test
    default void otherKeysDoNotWaitForALoad() {
        Gate gate = shelf().holdNextRead();
        Caller<Product> slow = heldAt(gate, () -> catalog().find(id()));

        assertThat(catalog().find(id() + 1).id()).isEqualTo(id() + 1);
        assertThat(slow.done()).isFalse();
        gate.release();
    }

    @Test
    default void aLoaderThatAsksForItsOwnKeyRunsStraightThrough() {
        assertThat(catalog().maybe(id())).contains(new Product(id(), 1));
        assertThat(catalog().find(id())).isEqualTo(new Product(id(), 1));
        assertThat(shelf().reads).hasSize(1);
    }

    @Test
    default void afterMaxWaitOneMoreCallerLoadsAndTheFirstResultServesAll() {
        Gate first = shelf().holdNextRead();
        Caller<Product> stuck = heldAt(first, () -> catalog().impatient(id()));
        shelf().write(id());
        List<Caller<Product>> waiters = Caller.waiting(5, () -> catalog().impatient(id()));

        assertThat(waiters)
                .allSatisfy(waiter -> assertThat(waiter.get().version()).isEqualTo(2));
        first.release();
        assertThat(stuck.get().version()).isEqualTo(1);
        assertThat(catalog().impatient(id()).version()).isEqualTo(2);
    }

    @Test
    default void aWaiterCanBeInterruptedAndKeepsItsFlag() {
        Gate gate = shelf().holdNextRead();
        Caller<Product> loader = heldAt(gate, () -> catalog().find(id()));
        Caller<Boolean> waiter = Caller.start(() -> {
            assertThatThrownBy(() -> catalog().find(id()))
                    .isInstanceOf(CorralException.class)
                    .hasCauseInstanceOf(InterruptedException.class);
            return Thread.interrupted();
        });
        waiter.awaitWaiting().thread.interrupt();

        assertThat(waiter.get()).isTrue();
        gate.release();
        assertThat(loader.get().version()).isEqualTo(1);
    }

    @Test
    default void waitersGetTheLoadersExceptionUnwrappedAndNothingIsStored() {
        Gate gate = shelf().holdNextRead();
        Caller<Product> loader = heldAt(gate, () -> catalog().checked(id()));
        List<Caller<Product>> waiters = Caller.waiting(5, () -> catalog().checked(id()));
        gate.release();

        assertThat(loader.failure()).isInstanceOf(IOException.class);
        assertThat(waiters).allSatisfy(waiter -> assertThat(waiter.failure()).isSameAs(loader.failure()));
        assertThatThrownBy(() -> catalog().checked(id())).isInstanceOf(IOException.class);
        assertThat(shelf().reads).hasSize(2);
    }

    @Test
    default void aWaiterTakesOverFromAnInterruptedLoader() {
        Caller<Product> loader = heldAt(shelf().holdNextRead(), () -> catalog().find(id()));
        List<Caller<Product>> waiters = Caller.waiting(5, () -> catalog().find(id()));
        loader.thread.interrupt();

        assertThat(loader.failure()).hasCauseInstanceOf(InterruptedException.class);
        assertThat(waiters)
                .allSatisfy(waiter -> assertThat(waiter.get().version()).isEqualTo(1));
        assertThat(shelf().reads).hasSize(2);
    }

    @Test
    default void nullIsCachedUnlessItsTtlIsZero() {
        assertThat(catalog().find(-id())).isNull();
        assertThat(catalog().maybe(-id())).isEmpty();
        assertThat(shelf().reads).hasSize(1);

        catalog().strict(-id());
        catalog().strict(-id());
        assertThat(shelf().reads).hasSize(3);
    }

    @Test
    default void conditionAndUnlessKeepCallsOutOfTheCache() {
        long odd = id() + 1;
        long unfinished = shelf().write(id() + 2).id();
        for (int i = 0; i < 2; i++) {
            List.of(id(), odd, unfinished).forEach(catalog()::strict);
        }
        assertThat(shelf().reads).containsExactly(id(), odd, unfinished, odd, unfinished);
    }

    @Test
    default void aValueThatWouldNotSurviveIsReturnedButNeitherStoredNorShared() {
        Gate gate = shelf().holdNextRead();
        Caller<Object> loader = heldAt(gate, () -> catalog().loose(id()).get("thread"));
        Caller<Object> waiter =
                Caller.start(() -> catalog().loose(id()).get("thread")).awaitWaiting();
        gate.release();

        assertThat(loader.get()).isSameAs(loader.thread);
        assertThat(waiter.get()).isSameAs(waiter.thread);
        assertThat(catalog().loose(id())).containsEntry("thread", Thread.currentThread());
    }

    @Test
    default void aFallbacksResultIsStoredNeitherByItsMethodNorByOneBuiltOnIt() {
        Gate gate = new Gate();
        Caller<Boolean> holder = heldAt(gate, () -> {
            there().withLock(CatalogKeys.guardedLock(id()), gate::enter);
            return true;
        });
        assertThat(catalog().builtOnGuarded(id()).version()).isZero();
        gate.release();
        holder.get();

        assertThat(catalog().builtOnGuarded(id()).version()).isEqualTo(1);
    }

    @Test
    default void aStaleValueIsServedWhileTheMethodThrowsButNeverAfterAnEvict() {
        catalog().brief(id());
        shelf().failWith(() -> new IllegalStateException("down"));
        Await.until(
                "a reload to fail",
                () -> catalog().brief(id()).version() == 1 && shelf().reads.size() > 1);

        Gate gate = shelf().holdNextRead(() -> {
            throw new IllegalStateException("down");
        });
        Caller<Product> overtaken = heldAt(gate, () -> catalog().brief(id()));
        there().evict(CatalogKeys.brief(id()));
        gate.release();
        assertThat(overtaken.failure()).hasMessage("down");
    }
}

package dev.corral.tests.cache;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.corral.testkit.Await;
import dev.corral.testkit.Gate;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

/** Nothing that was read before an evict is served after it. */
interface EvictPromises extends Rig {
    @Test
    default void anEvictReachesEveryNode() {
        findThere(id());
        catalog().change(id());
        assertThat(findThere(id()).version()).isEqualTo(2);
    }

    @Test
    default void aMethodThatThrowsEvictsNothing() {
        catalog().find(id());
        catalog().inWrite = () -> {
            throw new IllegalStateException();
        };
        assertThatThrownBy(() -> catalog().change(id())).isInstanceOf(IllegalStateException.class);
        assertThat(catalog().find(id()).version()).isEqualTo(1);
    }

    @Test
    default void alsoBeforeEvictsOnBothSides() {
        catalog().find(id());
        catalog().inWrite = () -> Caller.start(() -> findThere(id())).get();
        catalog().changeCarefully(id());

        assertThat(shelf().reads).hasSize(2);
        assertThat(catalog().find(id()).version()).isEqualTo(2);
    }

    @Test
    default void aLoadThatAnEvictOvertookIsNeitherStoredNorJoined() {
        overtake(() -> catalog().find(id()), () -> there().evict(CatalogKeys.product(id())));
    }

    @Test
    default void aLoadThatATagEvictOvertookIsNeitherStoredNorJoined() {
        overtake(() -> catalog().page(id(), 1), () -> there().evict(CatalogKeys.shopTag(id())));
    }

    @Test
    default void aLoadThatAWholeCacheEvictOvertookIsNeitherStoredNorJoined() {
        overtake(() -> catalog().find(id()), () -> there().evictCache("product"));
    }

    @Test
    default void aLoadThatAWriteThroughOvertookIsNeitherStoredNorJoined() {
        overtake(() -> catalog().find(id()), () -> there().put(CatalogKeys.product(id()), new Product(id(), 2)));
    }

    private void overtake(Callable<Product> read, Runnable evict) {
        Gate gate = shelf().holdNextRead();
        Caller<Product> old = heldAt(gate, read);
        shelf().write(id());
        evict.run();

        assertThat(Caller.start(read).get().version()).isEqualTo(2);
        gate.release();
        assertThat(old.get().version()).isEqualTo(1);
        assertThat(Caller.start(read).get().version()).isEqualTo(2);
    }

    @Test
    default void aLateResultIsNotStoredEvenWhenNobodyElseLoaded() {
        Gate gate = shelf().holdNextRead();
        Caller<Product> old = heldAt(gate, () -> catalog().page(id(), 1));
        catalog().changeShop(id());
        gate.release();
        old.get();

        assertThat(catalog().page(id(), 1).version()).isEqualTo(2);
    }

    @Test
    default void aTagEvictClearsItsEntriesInEveryCacheAndNoOthers() {
        Runnable readAll = () -> {
            catalog().page(id(), 1);
            catalog().page(id(), 2);
            catalog().summary(id());
            catalog().page(id() + 1, 1);
        };
        readAll.run();
        shelf().reads.clear();
        catalog().changeShop(id());
        readAll.run();

        assertThat(shelf().reads).containsExactly(id(), id(), id());
    }

    @Test
    default void evictingACacheClearsEveryKeyAndLeavesOtherCaches() {
        List<Long> ids = BulkPromises.range(id(), 50);
        ids.forEach(catalog()::find);
        catalog().summary(id());
        shelf().reads.clear();
        catalog().changeEverything();

        catalog().summary(id());
        ids.forEach(catalog()::find);
        assertThat(shelf().reads).isEqualTo(ids);

        there().evictAllCaches();
        catalog().summary(id());
        assertThat(shelf().reads).hasSize(51);
    }

    @Test
    default void anUnknownCacheNameIsAnErrorThatSuggestsTheRightOne() {
        assertThatThrownBy(() -> here().evictCache("prodcut")).hasMessageContaining("Did you mean 'product'?");
    }

    @Test
    default void writeThroughsInARowAreEachServedWithoutALoad() {
        for (int version = 2; version < 30; version++) {
            catalog().save(id());
            assertThat(findThere(id()).version()).isEqualTo(version);
            catalog().create(() -> id() + 1);
            assertThat(findThere(id() + 1).version()).isEqualTo(version);
        }
        assertThat(shelf().reads).isEmpty();
    }

    @Test
    default void aWriteThroughOfNullEvicts() {
        catalog().find(-id());
        catalog().save(-id());
        catalog().find(-id());
        assertThat(shelf().reads).hasSize(2);
    }

    @Test
    default void racingWriteThroughsNeverLeaveTheOlderValue() {
        race(() -> catalog().save(id()), 3);
        race(() -> catalog().create(this::id), 5);
    }

    private void race(Callable<Product> write, int newest) {
        Gate gate = new Gate();
        catalog().inWrite = gate::enter;
        Caller<Product> older = heldAt(gate, write);
        catalog().inWrite = () -> {};
        Caller.start(write).get();
        gate.release();
        older.get();

        assertThat(catalog().find(id()).version()).isEqualTo(newest);
    }

    @Test
    default void aWritingMethodReadsItsOwnWrite() {
        catalog().find(id());
        AtomicReference<Product> seen = new AtomicReference<>();
        catalog().inWrite = () -> seen.set(catalog().find(id()));
        catalog().change(id());

        assertThat(seen.get().version()).isEqualTo(2);
    }

    @Test
    default void whatIsLoadedBeforeAnEvictSettlesExpiresThen() {
        try (Nodes settling = Nodes.start(store(), builder -> builder.set("settle", "2s"))) {
            settling.here().evict(CatalogKeys.product(id()));
            settling.here().evict(CatalogKeys.shopTag(id()));
            catalog().find(id());
            catalog().summary(id());
            // The replica catches up, and nobody evicts again.
            shelf().write(id());

            Await.until(
                    "the early loads to expire",
                    () -> catalog().find(id()).version() == 2
                            && catalog().summary(id()).version() == 2);
        }
    }
}

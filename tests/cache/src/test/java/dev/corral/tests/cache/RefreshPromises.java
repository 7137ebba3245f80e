package dev.corral.tests.cache;

import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.testkit.Await;
import dev.corral.testkit.Gate;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

/** Early refreshes. */
interface RefreshPromises extends Rig {
    @Test
    default void callersGetTheCurrentValueWhileOneRefreshRuns() {
        catalog().eager(id());
        shelf().write(id());
        Gate gate = shelf().holdNextRead();
        assertThat(catalog().eager(id()).version()).isEqualTo(1);
        gate.awaitEntered();

        for (int i = 0; i < 100; i++) {
            assertThat(catalog().eager(id()).version()).isEqualTo(1);
        }
        assertThat(shelf().reads).hasSize(2);
        gate.release();
        Await.until("the refreshed value", () -> catalog().eager(id()).version() == 2);
    }

    @Test
    default void anEntryFarFromItsExpiryIsNotRefreshed() {
        for (int i = 0; i < 200; i++) {
            catalog().calm(id());
        }
        assertThat(shelf().reads).hasSize(1);
    }

    @Test
    default void aRefreshThatAnEvictOvertookIsNotStored() {
        Catalog.Query query = new Catalog.Query(id());
        catalog().eagerBy(query);
        Gate gate = shelf().holdNextRead();
        Caller<Product> refresh = heldAt(gate, () -> catalog().eagerBy(query));
        there().evict(CatalogKeys.eagerQuery(query));
        gate.release();
        refresh.get();

        assertThat(there().get(CatalogKeys.eagerQuery(query), () -> new Product(id(), 9))
                        .version())
                .isEqualTo(9);
    }

    @Test
    default void aFailedRefreshKeepsTheOldValueAndBacksOff() {
        Catalog.Query query = new Catalog.Query(id());
        catalog().eagerBy(query);
        shelf().failWith(IllegalStateException::new);
        long began = System.nanoTime();
        for (int i = 0; i < 100; i++) {
            assertThat(catalog().eagerBy(query).version()).isEqualTo(1);
        }
        // At most one try a second, however slow this machine is.
        assertThat(shelf().reads).hasSizeBetween(2, 2 + (int) ((System.nanoTime() - began) / 1_000_000_000));
    }

    @Test
    default void anArgumentThatCanChangeIsRefreshedOnItsCallersThread() {
        List<Thread> loaders = new CopyOnWriteArrayList<>();
        shelf().afterRead = () -> loaders.add(Thread.currentThread());
        Catalog.Query query = new Catalog.Query(id());
        catalog().eagerBy(query);
        catalog().eagerBy(query);

        assertThat(loaders).containsExactly(Thread.currentThread(), Thread.currentThread());
    }

    @Test
    default void aRefreshNeverRunsUnderAnotherAmbientKey() {
        Catalog.REGION.set("north");
        try {
            catalog().eagerInRegion(id());
            shelf().write(id());
            Await.until("the refreshed value", () -> {
                String value = catalog().eagerInRegion(id());
                assertThat(value).startsWith("north");
                return value.equals("north2");
            });
        } finally {
            Catalog.REGION.remove();
        }
    }
}

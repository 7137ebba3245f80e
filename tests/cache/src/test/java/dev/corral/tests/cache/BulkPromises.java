package dev.corral.tests.cache;

import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.WarmUpReport;
import dev.corral.testkit.Gate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Bulk methods and warm-ups. */
interface BulkPromises extends Rig {
    static List<Long> range(long first, int count) {
        return LongStream.range(first, first + count).boxed().toList();
    }

    @Test
    default void aBulkCallLoadsOnlyTheMissingIdsAndSharesEntriesWithTheSingleCall() {
        catalog().find(id() + 1);
        catalog().find(id() + 3);

        assertThat(catalog().findAll(range(id(), 5)).keySet()).containsExactlyElementsOf(range(id(), 5));
        catalog().change(id() + 2);
        assertThat(catalog().findAll(range(id(), 5)).get(id() + 2).version()).isEqualTo(2);
        catalog().changeAll(range(id(), 2));
        catalog().findAll(range(id(), 5));
        catalog().find(id() + 4);

        assertThat(catalog().batches)
                .containsExactly(List.of(id(), id() + 2, id() + 4), List.of(id() + 2), range(id(), 2));
        assertThat(shelf().reads).hasSize(8);
    }

    @Test
    default void absentAndRepeatedIdsAreAskedForOnce() {
        for (int i = 0; i < 2; i++) {
            assertThat(catalog().findAll(List.of(id(), -id(), id()))).containsOnlyKeys(id());
        }
        assertThat(catalog().batches).containsExactly(List.of(id(), -id()));
    }

    @Test
    default void overlappingCallsStoreTheirOwnIdsBeforeTheyWait() {
        Gate gate = shelf().holdNextRead();
        Caller<Map<Long, Product>> first = heldAt(gate, () -> catalog().findAll(range(id(), 2)));
        Caller<Map<Long, Product>> second = Caller.start(() -> catalog().findAll(List.of(id() + 2, id() + 1)))
                .awaitWaiting();

        assertThat(findThere(id() + 2).version()).isEqualTo(1);
        gate.release();
        assertThat(first.get()).hasSize(2);
        assertThat(second.get()).hasSize(2);
        assertThat(shelf().reads).containsExactlyInAnyOrderElementsOf(range(id(), 3));
    }

    @Test
    default void manyOverlappingCallsLoadEachIdOnce() {
        List<Caller<Map<Long, Product>>> callers = range(0, 12).stream()
                .map(n -> Caller.start(() -> catalog().findAll(range(id() + n * 5, 30))))
                .toList();

        assertThat(callers).allSatisfy(caller -> assertThat(caller.get()).hasSize(30));
        assertThat(shelf().reads).containsExactlyInAnyOrderElementsOf(range(id(), 85));
    }

    @Test
    default void anEvictDuringABulkLoadDropsOnlyThatId() {
        Gate gate = shelf().holdNextRead();
        Caller<Map<Long, Product>> bulk = heldAt(gate, () -> catalog().findAll(range(id(), 3)));
        catalog().change(id());
        gate.release();
        bulk.get();

        assertThat(catalog().findAll(range(id(), 3)).get(id()).version()).isEqualTo(2);
        assertThat(catalog().batches).endsWith(List.of(id()));
    }

    @Test
    default void aWarmUpLoadsWhatIsMissingInBatchesAndReportsFailures() {
        long first = id() * 1000;
        catalog().find(first);
        WarmUpReport report = here().warmUp(range(first, 500), CatalogKeys::product, ids -> {
                    if (ids.contains(first + 499)) {
                        throw new IllegalStateException("one batch fails");
                    }
                    Map<Long, Product> rows = new HashMap<>();
                    ids.forEach(id -> rows.put(id, new Product(id, 7)));
                    return rows;
                })
                .join();

        assertThat(List.of(report.present(), report.loaded(), report.failed())).containsExactly(1L, 399L, 100L);
        assertThat(report.failures()).singleElement().isInstanceOf(IllegalStateException.class);
        assertThat(catalog().find(first + 399).version()).isEqualTo(7);
        assertThat(catalog().find(first + 400).version()).isEqualTo(1);
    }
}

package dev.corral.tests.cache;

import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.testkit.Await;
import dev.corral.testkit.Gate;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Methods that return a future. */
interface FuturePromises extends Rig {
    @Test
    default void oneThreadCanHaveAThousandCallsWaitingOnOneLoad() {
        CompletableFuture<Boolean> ends = new CompletableFuture<>();
        catalog().futureEnds = ends;
        List<CompletableFuture<Product>> futures =
                Stream.generate(() -> catalog().findLater(id())).limit(1000).toList();
        assertThat(futures).noneMatch(CompletableFuture::isDone);
        ends.complete(true);

        assertThat(futures.stream().map(CompletableFuture::join)).containsOnly(new Product(id(), 1));
        assertThat(catalog().find(id()).version()).isEqualTo(1);
        assertThat(shelf().reads).hasSize(1);
    }

    @Test
    default void aFailedFutureReachesItsCallerUnwrappedAndStoresNothing() {
        IllegalStateException failure = new IllegalStateException();
        catalog().futureEnds = CompletableFuture.failedFuture(failure);

        assertThat(catalog().findLater(id()).handle((value, thrown) -> thrown).join())
                .isSameAs(failure);
        catalog().find(id());
        assertThat(shelf().reads).hasSize(2);
    }

    @Test
    default void cancellingTheLoadersFutureDoesNotFailTheOthers() {
        CompletableFuture<Boolean> ends = new CompletableFuture<>();
        catalog().futureEnds = ends;
        CompletableFuture<Product> loader = catalog().findLater(id());
        Await.until("the load to start", () -> !shelf().reads.isEmpty());
        CompletableFuture<Product> waiter = catalog().findLater(id());
        loader.cancel(true);
        ends.complete(true);

        assertThat(waiter.join().version()).isEqualTo(1);
        assertThat(shelf().reads).hasSize(1);
    }

    @Test
    default void aFutureWaitsForAPlainLoadWithoutBlocking() {
        Gate gate = shelf().holdNextRead();
        heldAt(gate, () -> findThere(id()));
        CompletableFuture<Product> waiter = catalog().findLater(id());
        assertThat(waiter).isNotDone();
        gate.release();

        assertThat(waiter.join().version()).isEqualTo(1);
        assertThat(shelf().reads).hasSize(1);
    }

    @Test
    default void anEvictFollowsTheFutureAndPrecedesItsCaller() {
        CompletableFuture<Boolean> ends = new CompletableFuture<>();
        catalog().futureEnds = ends;
        CompletableFuture<Product> change = catalog().changeLater(id());
        assertThat(catalog().find(id()).version()).isEqualTo(1);
        ends.complete(true);
        change.join();

        assertThat(catalog().find(id()).version()).isEqualTo(2);
    }
}

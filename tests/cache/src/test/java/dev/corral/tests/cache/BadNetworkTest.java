package dev.corral.tests.cache;

import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.Corral;
import dev.corral.OriginOverloadedException;
import dev.corral.testkit.Await;
import dev.corral.testkit.Gate;
import dev.corral.testkit.RedisServer;
import dev.corral.testkit.Relay;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** One node reaches Redis through a relay that drops, delays and swallows traffic; the other directly. */
class BadNetworkTest {
    final RedisServer redis = RedisServer.shared();
    final String namespace = Nodes.newNamespace();
    final Catalog catalog = new Catalog();
    final Shelf shelf = catalog.shelf;
    final Relay relay = Relay.to(redis);
    final Corral there =
            Nodes.builder(Map.of("redis.uri", redis.uri()), namespace).start();
    Corral here;

    private void start(String timeout) {
        here = Nodes.builder(relay.settings(), namespace)
                .set("redis.timeout", timeout)
                .set("origin.max-concurrency", "2")
                .start();
    }

    @AfterEach
    void stop() {
        relay.heal();
        here.close();
        there.close();
        relay.close();
    }

    @Test
    void aNodeThatLostItsSubscriptionTrustsNoCopyThenOrLater() {
        start("20s");
        catalog.near(1);
        catalog.near(2);
        relay.cutSubscribers();
        for (long id = 1; id <= 2; id++) {
            shelf.write(id);
            there.evict(CatalogKeys.near(id));
        }
        Await.until("the gap to be noticed", () -> catalog.near(1).version() == 2);
        relay.heal();
        Await.until("copies to be trusted again", () -> {
            Product shared = catalog.near(1);
            return shared.labels() == catalog.near(1).labels();
        });

        assertThat(catalog.near(2).version()).isEqualTo(2);
    }

    @Test
    void aCopyEndsInTimeWhenAllTrafficIsSwallowed() {
        start("1s");
        catalog.nearby(1);
        relay.swallow();
        shelf.write(1);
        Await.pause(Duration.ofMillis(300));

        assertThat(catalog.nearby(1).version()).isEqualTo(2);
    }

    @Test
    void aReplyThatAnEvictOvertookDoesNotBecomeALocalCopy() {
        start("20s");
        there.get(CatalogKeys.near(1), () -> shelf.read(1));
        relay.holdReplies();
        long reads = calls("mget");
        Caller<Product> reader = Caller.start(() -> catalog.near(1));
        Await.until("the read to reach Redis", () -> calls("mget") > reads);
        shelf.write(1);
        there.evict(CatalogKeys.near(1));
        relay.heal();

        assertThat(reader.get().version()).isEqualTo(1);
        Await.until("the old value to go", () -> catalog.near(1).version() == 2);
    }

    @Test
    void aWaiterWhoseWakeUpIsLostStillGetsTheValue() {
        start("20s");
        Gate gate = shelf.holdNextRead();
        Caller.start(() -> there.get(CatalogKeys.product(1), () -> shelf.read(1)));
        gate.awaitEntered();
        relay.cutSubscribers();
        Caller<Product> waiter = Caller.start(() -> catalog.find(1)).awaitWaiting();
        gate.release();

        assertThat(waiter.get().version()).isEqualTo(1);
        assertThat(shelf.reads).hasSize(1);
    }

    @Test
    void aFutureComesBackWhileRedisHasYetToAnswerAndIsNeverStoredUnderAnOldKey() {
        start("20s");
        relay.holdReplies();
        Catalog.Query query = new Catalog.Query(1);
        CompletableFuture<Product> future = catalog.queryLater(query);
        assertThat(future).isNotDone();
        query.id = 2;
        relay.heal();
        future.join();

        assertThat(catalog.queryLater(new Catalog.Query(1)).join().id()).isEqualTo(1);
    }

    @Test
    void aBulkCallSendsEachStageWholeWithoutWaitingForAReply() {
        start("20s");
        for (int size : List.of(10, 10_000)) {
            List<Long> ids = BulkPromises.range(size * 100L, size);
            long scripts = calls("eval") + calls("evalsha");
            Gate gate = shelf.holdNextRead();
            Caller<Map<Long, Product>> miss = Caller.start(() -> catalog.findAll(ids));
            gate.awaitEntered();
            // With replies held back, whatever reaches Redis belongs to one round trip.
            relay.holdReplies();
            gate.release();
            Await.until(
                    "every value to be stored",
                    () -> redis.number("PTTL", namespace + ":cache:product:" + ids.get(size - 1)) > 10_000);
            relay.heal();
            assertThat(miss.get()).hasSize(size);
            assertThat(calls("eval") + calls("evalsha") - scripts).isBetween(2L, 2L + size / 20);

            long reads = calls("mget");
            long keys = Long.parseLong(redis.info("keyspace_hits"));
            relay.holdReplies();
            Caller<Map<Long, Product>> hit = Caller.start(() -> catalog.findAll(ids));
            Await.until("every key to be read", () -> Long.parseLong(redis.info("keyspace_hits")) - keys > size);
            relay.heal();
            assertThat(hit.get()).hasSize(size);
            assertThat(calls("mget") - reads).isBetween(1L, 1L + size / 100);
        }
        assertThat(catalog.batches).hasSize(2);
    }

    @Test
    void withoutRedisEachKeyLoadsOnceAndAnEvictStillEndsTheSharing() {
        start("1s");
        relay.cut();
        Gate gate = shelf.holdNextRead();
        Caller<Product> loader = Caller.start(() -> catalog.find(1));
        gate.awaitEntered();
        List<Caller<Product>> waiters = Caller.waiting(10, () -> catalog.find(1));
        catalog.change(1);

        assertThat(catalog.find(1).version()).isEqualTo(2);
        gate.release();
        assertThat(loader.get().version()).isEqualTo(1);
        assertThat(waiters)
                .allSatisfy(waiter -> assertThat(waiter.get().version()).isEqualTo(1));
        assertThat(shelf.reads).hasSize(2);
    }

    @Test
    void withoutRedisLoadsPastTheCapWaitAndThenFallBackOrFail() {
        start("1s");
        relay.cut();
        Gate gate = new Gate();
        shelf.afterRead = gate::enter;
        for (long id : List.of(1L, 2L)) {
            Caller.start(() -> catalog.capped(id));
            Caller.start(() -> catalog.impatient(id));
            Caller.start(() -> catalog.find(id));
        }
        gate.awaitEntered(6);
        Caller<Product> patient = Caller.start(() -> catalog.find(3)).awaitWaiting();

        assertThat(catalog.capped(3).version()).isZero();
        assertThat(Caller.start(() -> catalog.impatient(3)).failure()).isInstanceOf(OriginOverloadedException.class);
        assertThat(shelf.reads).hasSize(6);
        gate.release();
        assertThat(patient.get().version()).isEqualTo(1);
    }

    @Test
    void evictsThatFailAreRetriedEvenWhenTooManyToRemember() {
        start("1s");
        List<Long> ids = BulkPromises.range(1, 10_500);
        there.get(CatalogKeys.product(1), () -> shelf.read(1));
        there.get(CatalogKeys.product(10_500), () -> shelf.read(10_500));
        relay.cut();
        catalog.changeAll(ids);
        relay.heal();

        for (long id : List.of(1L, 10_500L)) {
            Await.until("the evict to arrive", () -> {
                assertThat(catalog.find(id).version()).isEqualTo(2);
                return there.get(CatalogKeys.product(id), () -> shelf.read(id)).version() == 2;
            });
        }
    }

    private long calls(String command) {
        String stats = redis.text("INFO", "commandstats");
        Matcher found = Pattern.compile("cmdstat_" + command + ":calls=(\\d+)").matcher(stats);
        return found.find() ? Long.parseLong(found.group(1)) : 0;
    }
}

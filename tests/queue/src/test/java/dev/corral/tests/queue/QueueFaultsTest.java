package dev.corral.tests.queue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.corral.CorralSetupException;
import dev.corral.RedisUnavailableException;
import dev.corral.testkit.Await;
import dev.corral.testkit.RedisServer;
import dev.corral.testkit.Relay;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.h2.jdbcx.JdbcDataSource;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.transaction.support.TransactionTemplate;

class QueueFaultsTest extends QueueFixture {
    @AutoClose
    private final RedisServer redis = RedisServer.start();

    @AutoClose
    private final Relay relay = Relay.to(redis);

    @Override
    Map<String, String> store() {
        return relay.settings();
    }

    @Test
    void withoutRedisTheApplicationStartsAndCallsFailUntilItIsBack() {
        relay.cut();
        serve();
        assertThatThrownBy(() -> ledger.post("a", 1)).isInstanceOf(RedisUnavailableException.class);
        relay.heal();
        Await.until("a call is taken", () -> catchThrowable(() -> ledger.post("a", 2)) == null);
        awaitPosted(1);
        assertThat(ledger.numbersOf("a")).containsExactly(2);
    }

    @Test
    void aCallThatReachesRedisAfterItsCallerGaveUpIsNotQueued() {
        serve(builder().set("redis.timeout", "1s"));
        Await.until("a call is taken", () -> catchThrowable(() -> ledger.post("warm", 0)) == null);
        redis.freeze();
        try {
            assertThatThrownBy(() -> ledger.post("a", 1)).isInstanceOf(RedisUnavailableException.class);
        } finally {
            redis.thaw();
        }
        Await.until("a call is taken", () -> catchThrowable(() -> ledger.post("a", 2)) == null);
        Await.until("that call has run", () -> ledger.numbersOf("a").contains(2));
        assertThat(ledger.numbersOf("a")).containsOnly(2);
    }

    @Test
    void queuedCallsSurviveARestartThatKeepsTheData() {
        serve("lease", "2s");
        ledger.before = (account, number) -> gate.enter();
        ledger.post("a", 1);
        ledger.post("a", 2);
        gate.awaitEntered();
        redis.restartWithData();
        gate.release();
        Await.until("the last call has run", () -> ledger.numbersOf("a").contains(2));
        assertThat(ledger.numbersOf("a")).isSorted().contains(1);
    }

    @Test
    void aPolicyThatChangesLaterRefusesCalls() {
        serve();
        redis.command("CONFIG", "SET", "maxmemory-policy", "allkeys-random");
        Await.until(
                "calls are refused", () -> catchThrowable(() -> ledger.post("a", 1)) instanceof CorralSetupException);
    }

    @Test
    void aPolicyThatCannotBeReadMustBeVouchedFor() {
        redis.command("ACL", "SETUSER", "app", "on", ">secret", "~*", "&*", "+@all", "-info", "-config");
        String uri = redis.uri().replace("://", "://app:secret@");
        assertThatThrownBy(() -> serve(builder().redis(uri)))
                .isInstanceOf(CorralSetupException.class)
                .hasMessageContaining("corral.queues.assume-no-eviction=true");
        serve(builder().redis(uri).set("queues.assume-no-eviction", "true"));
        ledger.post("a", 1);
        awaitPosted(1);
    }

    @Test
    void theQueueLivesOnTheDurableRedisWhateverTheCachesPolicy() {
        try (RedisServer caches = RedisServer.start("--maxmemory-policy", "allkeys-lru")) {
            var corral = serve(builder("workers", "0").redis(caches.uri()).set("redis.durable-uri", redis.uri()));
            ledger.post("a", 1);
            assertThat(redis.number("XLEN", key("calls"))).isOne();
            assertThat(caches.keys("*queue*")).isEmpty();
            corral.close();
        }
    }

    @Test
    void aCallIsRefusedInsideATransactionAndTakenAfterItsCommit() {
        DataSourceTransactionManager manager = manager();
        serve(builder().transactions(manager));
        new TransactionTemplate(manager).executeWithoutResult(status -> {
            assertThatThrownBy(() -> ledger.post("a", 1)).hasMessageContaining("inside a transaction");
            afterCommit(() -> ledger.post("a", 2));
        });
        awaitPosted(1);
        assertThat(ledger.numbersOf("a")).containsExactly(2);
    }

    @Test
    void aWorkerThatLostItsCallDoesNotCommitOverLaterOnes() {
        DataSourceTransactionManager manager = manager();
        List<Integer> committed = new CopyOnWriteArrayList<>();
        ledger.before = (account, number) -> new TransactionTemplate(manager).executeWithoutResult(status -> {
            afterCommit(() -> committed.add(number));
            TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
                @Override
                public void beforeCommit(boolean readOnly) {
                    if (gate.entries() == 0) {
                        gate.enter();
                    }
                }
            });
        });
        var stalled = serve(builder("lease", "1s", "workers", "1").transactions(manager));
        ledger.post("a", 1);
        ledger.post("a", 2);
        gate.awaitEntered();
        relay.cut();
        serve(builder().redis(redis.uri()));
        awaitPosted(2);
        gate.release();
        stalled.close();
        assertThat(committed).containsExactly(1, 2);
    }

    private static void afterCommit(Runnable work) {
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                work.run();
            }
        });
    }

    private static DataSourceTransactionManager manager() {
        JdbcDataSource database = new JdbcDataSource();
        database.setURL("jdbc:h2:mem:");
        return new DataSourceTransactionManager(database);
    }
}

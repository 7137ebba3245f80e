package dev.corral.tests.cache;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.corral.Corral;
import dev.corral.testkit.Gate;
import dev.corral.testkit.RedisServer;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.transaction.TransactionSystemException;
import org.springframework.transaction.support.DefaultTransactionStatus;

/** Small pools, several databases, and commits that go wrong. */
class ConnectionsTest {
    @AutoClose
    final Database database = Database.inMemory(2);

    @AutoClose
    final Database other = Database.inMemory(2);

    RuntimeException lostReply;

    @SuppressWarnings("serial")
    final DataSourceTransactionManager losesTheReply = new DataSourceTransactionManager(database.pool) {
        @Override
        protected void doCommit(DefaultTransactionStatus status) {
            super.doCommit(status);
            throw lostReply;
        }
    };

    @AutoClose
    final Corral corral = Nodes.builder(Map.of("redis.uri", RedisServer.shared().uri()), Nodes.newNamespace())
            .set("caches.account.max-wait", "1h")
            .transactions(database.manager)
            .transactions(other.manager)
            .transactions(losesTheReply)
            .start();

    final Ledger ledger = database.ledger;
    final long id = ledger.open(1);

    @Test
    void waitersThatHoldTheWholePoolDoNotStarveTheLoader() {
        Gate beforeConnecting = new Gate();
        ledger.beforeRead = beforeConnecting::enter;
        Caller<Long> loader = Caller.start(() -> ledger.version(id));
        beforeConnecting.awaitEntered();
        Gate holding = new Gate();
        List<Caller<Long>> holders = Caller.waiting(
                2,
                () -> ledger.inTransaction(options -> options.setReadOnly(true), status -> {
                    holding.enter();
                    return ledger.version(id);
                }));
        holding.awaitEntered(2);
        holding.release();
        beforeConnecting.release();

        assertThat(List.of(loader.get(), holders.get(0).get(), holders.get(1).get()))
                .containsOnly(1L);
        assertThat(ledger.loads).hasValueLessThanOrEqualTo(2);
    }

    /** Spring reports the first as an unknown outcome. The second is what JPA throws, and it reports a rollback. */
    static List<RuntimeException> lostReplies() {
        return List.of(new TransactionSystemException("lost"), new DataAccessResourceFailureException("lost"));
    }

    @ParameterizedTest
    @MethodSource("lostReplies")
    void anUnknownOutcomeEvicts(RuntimeException failure) {
        lostReply = failure;
        ledger.version(id);
        Ledger unlucky = new Ledger(ledger.sql, losesTheReply);

        assertThatThrownBy(() -> unlucky.inTransaction(status -> unlucky.bumpThrough(id)))
                .isSameAs(failure);
        assertThat(ledger.version(id)).isEqualTo(2);
        assertThat(ledger.loads).hasValue(2);
    }

    @Test
    void anotherDatabasesCommitDoesNotPublishThisOnesUncommittedRow() {
        ledger.inTransaction(outer -> {
            ledger.update(id);
            other.ledger.inTransaction(inner -> ledger.version(id));
            outer.setRollbackOnly();
            return true;
        });
        assertThat(ledger.version(id)).isEqualTo(1);
    }

    @Test
    void aTransactionOfUnknownAgeStoresNothingButStillEvicts() {
        Ledger unseen = new Ledger(ledger.sql, new DataSourceTransactionManager(database.pool));
        unseen.inTransaction(options -> options.setReadOnly(true), status -> ledger.version(id));
        ledger.version(id);
        assertThat(ledger.loads).hasValue(2);

        unseen.inTransaction(status -> ledger.bump(id));
        assertThat(ledger.version(id)).isEqualTo(2);
    }
}

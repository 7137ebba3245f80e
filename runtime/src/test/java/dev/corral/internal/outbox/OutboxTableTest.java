package dev.corral.internal.outbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.internal.cache.EvictJournal.Item;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import javax.sql.DataSource;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.core.io.ClassPathResource;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.jdbc.datasource.TransactionAwareDataSourceProxy;
import org.springframework.jdbc.datasource.init.ResourceDatabasePopulator;
import org.springframework.transaction.support.TransactionTemplate;

class OutboxTableTest {
    private final String url = "jdbc:h2:mem:" + UUID.randomUUID() + ";DB_CLOSE_DELAY=-1";
    private final DataSource database = new DriverManagerDataSource(url);

    /** Like a pool that does not roll back the connections that it gets back. */
    @AutoClose
    private final SingleConnectionDataSource pool = new SingleConnectionDataSource(url, true);

    @BeforeEach
    void createTable() {
        new ResourceDatabasePopulator(new ClassPathResource("dev/corral/outbox/h2.sql")).execute(database);
    }

    @Test
    void aScanLeavesNoSnapshotOpenOnAPoolWithoutAutoCommit() throws SQLException {
        pool.setAutoCommit(false);
        pool.getConnection().setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
        assertThat(table(pool).page()).isEmpty();
        table(database).insert(List.of(new Item("key", false)));
        assertThat(table(pool).page()).hasSize(1);
    }

    @Test
    void findsJdbcsTransactionAlsoThroughATransactionAwareProxy() {
        for (DataSource source : List.of(database, new TransactionAwareDataSourceProxy(database))) {
            assertThat(table(source).inTransaction()).isFalse();
            new TransactionTemplate(new DataSourceTransactionManager(source))
                    .executeWithoutResult(
                            status -> assertThat(table(source).inTransaction()).isTrue());
        }
    }

    private static OutboxTable table(DataSource source) {
        return new OutboxTable(source, "corral_outbox", "shop");
    }
}

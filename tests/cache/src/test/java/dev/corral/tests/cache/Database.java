package dev.corral.tests.cache;

import com.zaxxer.hikari.HikariDataSource;
import java.util.UUID;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;

/** A real SQL database behind a real pool. */
final class Database implements AutoCloseable {
    final HikariDataSource pool = new HikariDataSource();
    final DataSourceTransactionManager manager;
    final Ledger ledger;

    Database(String url, int connections) {
        pool.setJdbcUrl(url + ";LOCK_TIMEOUT=60000");
        pool.setMaximumPoolSize(connections);
        manager = new DataSourceTransactionManager(pool);
        ledger = new Ledger(new JdbcTemplate(pool), manager);
    }

    static Database inMemory(int connections) {
        Database database = new Database("jdbc:h2:mem:" + UUID.randomUUID(), connections);
        database.ledger.createTable();
        return database;
    }

    @Override
    public void close() {
        pool.close();
    }
}

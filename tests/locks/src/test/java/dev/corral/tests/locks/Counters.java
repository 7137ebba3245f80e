package dev.corral.tests.locks;

import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import javax.sql.DataSource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.support.TransactionTemplate;

/** Rows in a database of their own, changed in a way that loses updates without a lock. */
final class Counters {
    final DataSource source = new DriverManagerDataSource("jdbc:h2:mem:" + UUID.randomUUID() + ";DB_CLOSE_DELAY=-1");
    final DataSourceTransactionManager manager = new DataSourceTransactionManager(source);
    private final JdbcTemplate jdbc = new JdbcTemplate(source);

    Counters() {
        jdbc.execute("CREATE TABLE counter (id VARCHAR PRIMARY KEY, n INT)");
    }

    int read(String id) {
        return jdbc.queryForObject("SELECT COALESCE(MAX(n), 0) FROM counter WHERE id = ?", Integer.class, id);
    }

    void increment(String id) {
        int seen = read(id);
        LockSupport.parkNanos(50_000);
        jdbc.update("MERGE INTO counter VALUES (?, ?)", id, seen + 1);
    }

    void inTransaction(Runnable work) {
        inTransaction(TransactionDefinition.PROPAGATION_REQUIRED, work);
    }

    void inTransaction(int propagation, Runnable work) {
        TransactionTemplate template = new TransactionTemplate(manager);
        template.setPropagationBehavior(propagation);
        template.executeWithoutResult(status -> work.run());
    }
}

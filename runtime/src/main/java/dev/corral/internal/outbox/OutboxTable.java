package dev.corral.internal.outbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.corral.CorralSetupException;
import dev.corral.internal.cache.EvictJournal.Item;
import java.sql.Connection;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import javax.sql.DataSource;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.ConnectionHolder;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.TransactionException;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.transaction.support.TransactionTemplate;

/** The SQL of the outbox. Rows of other namespaces, and of later formats, are left to the JVMs that know them. */
final class OutboxTable {
    static final int PAGE = 1000;

    private static final int FORMAT = 1;
    private static final int ENTRY = 0;
    private static final int EPOCH = 1;

    record Row(String id, Item item) {}

    private final JdbcTemplate sql;
    private final Manager manager;
    private final TransactionTemplate ownTransaction;
    private final String table;
    private final String namespace;

    OutboxTable(DataSource database, String table, String namespace) {
        this.sql = new JdbcTemplate(database);
        this.sql.setMaxRows(PAGE);
        this.manager = new Manager(database);
        this.ownTransaction = new TransactionTemplate(manager);
        // Under a stricter level, MySQL's gap locks would hold up the application's inserts.
        this.ownTransaction.setIsolationLevel(TransactionDefinition.ISOLATION_READ_COMMITTED);
        this.table = table;
        this.namespace = namespace;
    }

    void check() {
        try {
            page();
        } catch (DataAccessException | TransactionException e) {
            throw new CorralSetupException(
                    "corral.outbox.enabled is on, but the table " + table + " cannot be read.",
                    "Create it with classpath:dev/corral/outbox/postgresql.sql, mysql.sql or h2.sql from corral-runtime.",
                    e);
        }
    }

    /** Whether this thread's transaction can write here, rather than being another database's. */
    boolean inTransaction() {
        return manager.anyTransactionHasTheDatabase()
                && Boolean.FALSE.equals(sql.execute((Connection connection) -> connection.isReadOnly()));
    }

    /** Joins this thread's transaction, and gives the rows' ids. */
    List<String> insert(List<Item> items) {
        List<Row> rows = items.stream()
                .map(item -> new Row(UUID.randomUUID().toString(), item))
                .toList();
        sql.batchUpdate(
                "insert into " + table + " (id, namespace, format_version, kind, redis_key) values (?, ?, ?, ?, ?)",
                rows.stream()
                        .map(row -> new Object[] {
                            row.id(),
                            namespace,
                            FORMAT,
                            row.item().epoch() ? EPOCH : ENTRY,
                            row.item().key().getBytes(UTF_8)
                        })
                        .toList());
        return rows.stream().map(Row::id).toList();
    }

    /** In a transaction, since a pool without auto-commit may leave the snapshot of a bare query open. */
    List<Row> page() {
        return Objects.requireNonNull(ownTransaction.execute(status -> sql.query(
                "select id, kind, redis_key from " + table + " where namespace = ? and format_version = ?",
                (row, number) ->
                        new Row(row.getString(1), new Item(new String(row.getBytes(3), UTF_8), row.getInt(2) == EPOCH)),
                namespace,
                FORMAT)));
    }

    /** In the order of the ids, so that JVMs which delete the same rows cannot deadlock. */
    void delete(List<String> ids) {
        if (!ids.isEmpty()) {
            ownTransaction.executeWithoutResult(status -> sql.batchUpdate(
                    "delete from " + table + " where id = ?",
                    ids.stream().sorted().map(id -> new Object[] {id}).toList()));
        }
    }

    /** A subclass, since only that can ask whether a bound connection is in one of JDBC's transactions. */
    private static final class Manager extends DataSourceTransactionManager {
        private static final long serialVersionUID = 1L;

        Manager(DataSource database) {
            super(database);
        }

        /**
         * JPA's manager binds its connection unsynchronized. A synchronized one may only have been borrowed during
         * another database's transaction, and nobody commits that.
         */
        boolean anyTransactionHasTheDatabase() {
            return TransactionSynchronizationManager.getResource(obtainDataSource()) instanceof ConnectionHolder holder
                    && (!holder.isSynchronizedWithTransaction() || isExistingTransaction(doGetTransaction()));
        }
    }
}

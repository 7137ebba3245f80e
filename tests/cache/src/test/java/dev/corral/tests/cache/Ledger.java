package dev.corral.tests.cache;

import dev.corral.annotations.Evict;
import dev.corral.annotations.StampedeSafe;
import dev.corral.annotations.WriteThrough;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.TransactionStatus;
import org.springframework.transaction.support.TransactionTemplate;

/** A table of versions, and cached methods on it. */
final class Ledger {
    final JdbcTemplate sql;
    final AtomicInteger loads = new AtomicInteger();
    volatile Runnable beforeRead = () -> {};
    volatile Runnable afterRead = () -> {};
    private final PlatformTransactionManager manager;

    Ledger(JdbcTemplate sql, PlatformTransactionManager manager) {
        this.sql = sql;
        this.manager = manager;
    }

    void createTable() {
        sql.execute("create table account(id bigint primary key, version bigint not null)");
    }

    long open(long id) {
        sql.update("insert into account values (?, 1)", id);
        return id;
    }

    long uncached(long id) {
        return sql.queryForObject("select version from account where id = ?", Long.class, id);
    }

    long update(long id) {
        sql.update("update account set version = version + 1 where id = ?", id);
        return uncached(id);
    }

    @StampedeSafe(name = "account", ttl = "10m", tags = "account:{id}")
    long version(long id) {
        return load(id);
    }

    @StampedeSafe(name = "account", ttl = "10m", tags = "account:{ids}", each = "ids")
    Map<Long, Long> versions(Collection<Long> ids) {
        Map<Long, Long> found = new HashMap<>();
        ids.forEach(id -> found.put(id, load(id)));
        return found;
    }

    @StampedeSafe(name = "nearAccount", ttl = "10m", local = "5m", tags = "account:{id}")
    long nearVersion(long id) {
        return load(id);
    }

    private long load(long id) {
        loads.incrementAndGet();
        beforeRead.run();
        long version = uncached(id);
        afterRead.run();
        return version;
    }

    @Evict(name = "account")
    long bump(long id) {
        return update(id);
    }

    @Evict(tags = "account:{id}")
    long bumpByTag(long id) {
        return update(id);
    }

    @Evict(name = "account", allEntries = true)
    long bumpAll(long id) {
        return update(id);
    }

    @WriteThrough(name = "account")
    long bumpThrough(long id) {
        return update(id);
    }

    @Evict(name = "account", key = "{id}")
    void evictAround(long id, Runnable work) {
        work.run();
    }

    @WriteThrough(name = "account", key = "{id}")
    long writeAround(long id, LongSupplier work) {
        return work.getAsLong();
    }

    <T> T inTransaction(Function<TransactionStatus, T> work) {
        return inTransaction(options -> {}, work);
    }

    <T> T inTransaction(Consumer<TransactionTemplate> options, Function<TransactionStatus, T> work) {
        TransactionTemplate template = new TransactionTemplate(manager);
        options.accept(template);
        return template.execute(work::apply);
    }

    static void snapshot(TransactionTemplate options, boolean readOnly) {
        options.setIsolationLevel(TransactionDefinition.ISOLATION_REPEATABLE_READ);
        options.setReadOnly(readOnly);
    }
}

package dev.corral.internal.outbox;

import dev.corral.internal.cache.Caches;
import dev.corral.internal.cache.EvictJournal;
import dev.corral.internal.call.Services;
import dev.corral.internal.outbox.OutboxTable.Row;
import dev.corral.internal.support.QuietLog;
import dev.corral.internal.tx.Transactions;
import dev.corral.internal.tx.Tx;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import javax.sql.DataSource;

/**
 * Keeps each evict as a row until Redis has it. The JVM that wrote a row normally deletes it moments after the commit,
 * so a row that two scans in a row both find was left behind, and any JVM carries it out. An evict is safe to repeat,
 * so JVMs need no lock on the rows, and no clock.
 */
public final class Outbox implements EvictJournal, AutoCloseable {
    private static final int MOST_SETTLED = 100_000;
    private static final long DELETE_EVERY_MILLIS = 100;

    private final OutboxTable table;
    private final Caches caches;
    private final Transactions transactions;
    private final long pollNanos;
    private final Runnable replayed;
    private final BlockingQueue<String> settled = new LinkedBlockingQueue<>(MOST_SETTLED);
    private final CountDownLatch closed = new CountDownLatch(1);
    private final Thread drainer;
    private final QuietLog failures = new QuietLog(Outbox.class);
    private final QuietLog elsewhere = new QuietLog(Outbox.class);
    private Set<String> lastScan = Set.of();

    private Outbox(Services services, Caches caches, OutboxTable table, Duration poll) {
        this.table = table;
        this.caches = caches;
        this.transactions = services.transactions();
        this.pollNanos = poll.toNanos();
        this.replayed = services.metrics().counter("corral.outbox.replayed");
        this.drainer = services.background().threads("outbox").newThread(this::drain);
    }

    /** Checks the table, and records the caches' evicts from now on. */
    public static Outbox start(Services services, Caches caches, DataSource database, String tableName, Duration poll) {
        OutboxTable table = new OutboxTable(database, tableName, services.keys().namespace());
        table.check();
        Outbox outbox = new Outbox(services, caches, table, poll);
        caches.journal(outbox);
        outbox.drainer.start();
        return outbox;
    }

    @Override
    public Runnable record(List<Item> items) {
        if (!table.inTransaction()) {
            elsewhere.warn("An evict gets no outbox row, since its transaction is not on the outbox's data source");
            return () -> {};
        }
        List<String> ids = table.insert(items);
        Tx tx = Objects.requireNonNull(transactions.known());
        // An inner transaction's evict is done while the outer one, which may hold the row, is still open.
        // An id that does not fit only leaves its row to be carried out again.
        return () -> tx.afterEnd(Tx.Phase.CACHE, outcome -> ids.forEach(settled::offer));
    }

    @Override
    public void close() {
        closed.countDown();
        try {
            drainer.join(TimeUnit.SECONDS.toMillis(5));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        drainer.interrupt();
    }

    private void drain() {
        long scanAt = System.nanoTime();
        try {
            for (boolean last = false; !last; ) {
                last = closed.await(DELETE_EVERY_MILLIS, TimeUnit.MILLISECONDS);
                try {
                    List<String> ids = new ArrayList<>();
                    settled.drainTo(ids);
                    table.delete(ids);
                    if (!last && System.nanoTime() - scanAt >= 0) {
                        scanAt = System.nanoTime() + pollNanos;
                        // A backlog is worked off without waiting for the next poll.
                        scanAt -= scan() ? pollNanos : 0;
                    }
                } catch (RuntimeException e) {
                    failures.warn("The outbox could not be drained; its rows stay for the next try: {}", e.toString());
                }
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    /** Whether there may be more. */
    private boolean scan() {
        List<Row> rows = table.page();
        boolean full = rows.size() == OutboxTable.PAGE;
        List<Row> due =
                rows.stream().filter(row -> full || lastScan.contains(row.id())).toList();
        lastScan = rows.stream().map(Row::id).collect(Collectors.toSet());
        caches.replay(due.stream().map(Row::item).distinct().toList()).join();
        table.delete(due.stream().map(Row::id).toList());
        due.forEach(row -> replayed.run());
        return full;
    }
}

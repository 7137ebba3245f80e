package dev.corral.tests.cache;

import dev.corral.Corral;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;

/** A JVM that runs seeded random reads and writes on a few rows, and checks every read against the {@link Bounds}. */
public final class HistoryNode {
    static final int ROWS = 4;
    private static final int THREADS = 6;

    private final Ledger ledger;
    private final Bounds bounds;
    private final Queue<String> violations = new ConcurrentLinkedQueue<>();
    private final AtomicLong reads = new AtomicLong();

    private HistoryNode(Ledger ledger, Bounds bounds) {
        this.ledger = ledger;
        this.bounds = bounds;
    }

    /** Takes the Redis URI, namespace, JDBC URL, bounds file, seed and number of operations. */
    public static void main(String[] args) throws IOException {
        try (Database database = new Database(args[2], THREADS);
                Corral unused = Nodes.builder(Map.of("redis.uri", args[0]), args[1])
                        .transactions(database.manager)
                        .start()) {
            HistoryNode node = new HistoryNode(database.ledger, new Bounds(Path.of(args[3])));
            // A pause between reading a row and storing it is the window that the lease must close.
            database.ledger.afterRead =
                    () -> LockSupport.parkNanos(ThreadLocalRandom.current().nextInt(8) == 0 ? 10_000_000 : 0);
            System.out.println("ready");
            System.in.read();
            List<Caller<Boolean>> threads = IntStream.range(0, THREADS)
                    .mapToObj(thread -> Caller.start(() -> node.run(
                            new Random(Long.parseLong(args[4]) * 100 + thread), Integer.parseInt(args[5]) / THREADS)))
                    .toList();
            threads.forEach(thread -> thread.get(Duration.ofHours(1)));
            System.out.println("reads " + node.reads);
            System.out.println("loads " + database.ledger.loads);
            System.out.println("violations " + String.join("; ", node.violations));
        }
    }

    private boolean run(Random random, int operations) {
        for (int i = 0; i < operations && !bounds.broken(); i++) {
            long row = random.nextInt(ROWS);
            int dice = random.nextInt(100);
            if (dice < 60) {
                check(row, () -> ledger.version(row));
            } else if (dice < 70) {
                check(row, () -> ledger.versions(List.of((row + 1) % ROWS, row)).get(row));
            } else if (dice < 85) {
                // The snapshot may be older than the read, so the transaction's start sets the bound.
                check(
                        row,
                        () -> ledger.inTransaction(options -> Ledger.snapshot(options, dice % 2 == 0), status -> {
                            ledger.uncached(row);
                            return ledger.version(row);
                        }));
            } else {
                write(row, random.nextInt(10), random.nextInt(4) == 0);
            }
        }
        return true;
    }

    private void check(long row, LongSupplier read) {
        long least = bounds.finished(row);
        long version = read.getAsLong();
        reads.incrementAndGet();
        if (version < least) {
            violate("stale: row " + row + " read as " + version + " after " + least + " was written");
        } else if (version > bounds.committing(row)) {
            violate("uncommitted: row " + row + " read as " + version);
        }
    }

    private void violate(String what) {
        violations.add(what);
        bounds.markBroken();
    }

    private void write(long row, int kind, boolean rollBack) {
        long version = ledger.inTransaction(status -> {
            if (rollBack) {
                // Far above any version that will ever be committed.
                ledger.sql.update("update account set version = version + 1000000000 where id = ?", row);
                status.setRollbackOnly();
            }
            long written = kind < 4
                    ? ledger.bump(row)
                    : kind < 7 ? ledger.bumpThrough(row) : kind < 9 ? ledger.bumpByTag(row) : ledger.bumpAll(row);
            if (ledger.version(row) != written) {
                violate("a transaction missed its own write to row " + row);
            }
            if (!rollBack) {
                bounds.commit(row, written);
            }
            return written;
        });
        if (!rollBack) {
            bounds.finish(row, version);
        }
    }
}

package dev.corral.tests.locks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.corral.Corral;
import dev.corral.HeldLock;
import dev.corral.LockLostException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/**
 * A JVM that increments one row under the lock, with fenced writes, until its input ends. On {@code stall} its next
 * holder stops between its read and its write, until {@code go}.
 */
final class Incrementer {
    private final Vault vault = new Vault();
    private final JdbcTemplate jdbc;
    private final AtomicBoolean stallNext = new AtomicBoolean();
    private final Semaphore go = new Semaphore(0);
    private volatile boolean running = true;

    private Incrementer(String database) {
        jdbc = new JdbcTemplate(new SingleConnectionDataSource(database, true));
    }

    public static void main(String[] arguments) throws IOException {
        Corral corral = Nodes.child().start();
        try (corral) {
            new Incrementer(arguments[0]).run();
        }
    }

    private void run() throws IOException {
        increment();
        var workers = Callers.start(() -> Callers.together(2, thread -> {
            while (running) {
                increment();
            }
        }));
        System.out.println("ready");
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            if (line.equals("stall")) {
                stallNext.set(true);
            } else {
                go.release();
            }
        }
        running = false;
        workers.join();
    }

    private void increment() {
        AtomicBoolean stalled = new AtomicBoolean();
        AtomicBoolean written = new AtomicBoolean();
        boolean lost = false;
        try {
            vault.brief("row", () -> {
                long token = HeldLock.current().fencingToken();
                jdbc.update("UPDATE counter SET fence = ? WHERE fence < ?", token, token);
                long seen = jdbc.queryForObject("SELECT n FROM counter", Long.class);
                if (stallNext.getAndSet(false)) {
                    stalled.set(true);
                    System.out.println("holding " + token);
                    go.acquireUninterruptibly();
                }
                written.set(
                        jdbc.update("UPDATE counter SET n = ?, writes = writes + 1 WHERE fence = ?", seen + 1, token)
                                == 1);
            });
        } catch (LockLostException e) {
            lost = true;
        }
        if (stalled.get()) {
            System.out.println("resumed written=" + written + " lost=" + lost);
        }
        if (!written.get() && !lost) {
            // Two holders at once, or a token that did not grow.
            System.out.println("fenced out while holding");
        }
        LockSupport.parkNanos(2_000_000);
    }
}

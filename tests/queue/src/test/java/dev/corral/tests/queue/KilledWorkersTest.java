package dev.corral.tests.queue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.Corral;
import dev.corral.testkit.Await;
import dev.corral.testkit.ChildJvm;
import dev.corral.testkit.Ports;
import dev.corral.testkit.RedisServer;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.h2.tools.Server;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.springframework.jdbc.core.JdbcTemplate;

/** This JVM only queues, and holds the database. Child JVMs are the workers. */
class KilledWorkersTest extends QueueFixture {
    private static final int ACCOUNTS = 200;

    private final RedisServer redis = RedisServer.shared();
    private final List<ChildJvm> workers = new ArrayList<>();
    private Server server;
    private String url;
    private JdbcTemplate database;
    private Corral corral;
    private Clerk clerk;

    @Override
    Map<String, String> store() {
        return Map.of("redis.uri", redis.uri(), "queues.journal.workers", "0");
    }

    @BeforeEach
    void startDatabaseAndProducer() throws SQLException {
        System.setProperty("h2.bindAddress", "127.0.0.1");
        database = Clerk.connect("jdbc:h2:mem:" + namespace);
        database.execute("CREATE TABLE journal (id BIGINT AUTO_INCREMENT PRIMARY KEY, account INT, number INT)");
        server = Server.createTcpServer("-tcpPort", Integer.toString(Ports.free()))
                .start();
        url = "jdbc:h2:tcp://127.0.0.1:" + server.getPort() + "/mem:" + namespace;
        corral = start(builder());
        clerk = new Clerk(url);
        corral.serve(clerk);
    }

    @AfterEach
    void stopWorkersAndDatabase() {
        workers.forEach(ChildJvm::close);
        server.stop();
        database.execute("SHUTDOWN");
    }

    @Test
    void everyCallReachesTheDatabaseInOrderThoughWorkersAreKilled() {
        runWithKills(4_000, 2);
    }

    @Test
    @Tag("long")
    @Timeout(900)
    void soDoAHundredThousand() {
        runWithKills(100_000, 10);
    }

    @Test
    void aCallThatKillsItsJvmIsGivenUpOn() {
        clerk.write(0, Clerk.FATAL);
        clerk.write(0, 0);
        workers.add(startWorker(1));
        assertThat(workers.get(0).awaitExit()).isOne();
        workers.add(startWorker(1));
        Await.until("the key has gone on", () -> rows() == 1);
        assertThat(corral.deadLetters("journal"))
                .singleElement()
                .satisfies(letter -> assertThat(letter.error()).contains("died"));
    }

    private void runWithKills(int calls, int kills) {
        Random random = new Random(calls);
        workers.addAll(List.of(startWorker(10), startWorker(10)));
        CompletableFuture<?> queueing = CompletableFuture.runAsync(
                () -> IntStream.range(0, calls).forEach(i -> clerk.write(i % ACCOUNTS, i / ACCOUNTS)));
        int share = calls / (kills + 1);
        for (int kill = 0; kill < kills; kill++) {
            int at = kill * share + 1 + random.nextInt(share);
            Await.until(at + " rows are written", () -> rows() >= at);
            int victim = random.nextInt(workers.size());
            workers.get(victim).kill();
            workers.set(victim, startWorker(10));
        }
        queueing.join();
        Await.until(
                "the queue is empty",
                Duration.ofMinutes(5),
                () -> redis.number("XLEN", namespace + ":queue:{journal}:calls") == 0);

        int[] next = new int[ACCOUNTS];
        database.query("SELECT account, number FROM journal ORDER BY id", row -> {
            int account = row.getInt(1);
            assertThat(row.getInt(2)).as("a replay or the next call").isBetween(next[account] - 1, next[account]);
            next[account] = row.getInt(2) + 1;
        });
        assertThat(next).containsOnly(calls / ACCOUNTS);
        assertThat(corral.deadLetters("journal")).isEmpty();
        System.out.printf("%d calls, %d kills, %d replays%n", calls, kills, rows() - calls);
    }

    private ChildJvm startWorker(int tries) {
        return ChildJvm.start(Clerk.class, namespace, redis.uri(), url, "3s", Integer.toString(tries));
    }

    private int rows() {
        return database.queryForObject("SELECT COUNT(*) FROM journal", Integer.class);
    }
}

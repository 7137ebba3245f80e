package dev.corral.tests.locks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.testkit.Await;
import dev.corral.testkit.ChildJvm;
import dev.corral.testkit.RedisServer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import org.h2.tools.Server;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** Three JVMs increment one row while they are killed and frozen. */
class SeveralJvmsTest {
    private final Random random = new Random(5);
    private final List<ChildJvm> started = new ArrayList<>();
    private final List<ChildJvm> live = new ArrayList<>();
    private RedisServer redis;
    private Server database;
    private String url;
    private JdbcTemplate jdbc;

    @BeforeEach
    void start() throws Exception {
        redis = RedisServer.start();
        String name = "mem:" + UUID.randomUUID();
        jdbc = new JdbcTemplate(new DriverManagerDataSource("jdbc:h2:" + name + ";DB_CLOSE_DELAY=-1"));
        jdbc.execute("CREATE TABLE counter (n BIGINT, writes BIGINT, fence BIGINT) AS VALUES (0, 0, 0)");
        database = Server.createTcpServer("-tcpPort", "0", "-tcpDaemon").start();
        url = "jdbc:h2:tcp://127.0.0.1:" + database.getPort() + "/" + name;
        IntStream.range(0, 3).mapToObj(i -> launch()).toList().forEach(child -> child.awaitLine("ready"));
    }

    @AfterEach
    void stop() {
        started.forEach(ChildJvm::close);
        database.stop();
        redis.close();
    }

    @Test
    void noUpdateIsLostWhenHoldersAreFrozenAndKilled() {
        freezeHolder(anyChild());
        killHolder(anyChild());
        finish();
    }

    @Test
    @Tag("long")
    void noUpdateIsLostThroughManyRandomFaults() {
        for (int round = 0; round < 20; round++) {
            ChildJvm child = anyChild();
            switch (random.nextInt(4)) {
                case 0 -> freezeHolder(child);
                case 1 -> killHolder(child);
                case 2 -> {
                    child.freeze();
                    Await.pause(Duration.ofMillis(random.nextInt(2500)));
                    child.thaw();
                }
                default -> kill(child);
            }
            if (live.size() < 3) {
                launch().awaitLine("ready");
            }
        }
        finish();
    }

    private void freezeHolder(ChildJvm child) {
        long token = Long.parseLong(child.ask("stall", "holding"));
        child.freeze();
        Await.until("another JVM holds the lock", () -> column("fence") > token);
        child.thaw();
        assertThat(child.ask("go", "resumed")).isEqualTo("written=false lost=true");
    }

    private void killHolder(ChildJvm child) {
        child.ask("stall", "holding");
        kill(child);
    }

    private void kill(ChildJvm child) {
        child.kill();
        live.remove(child);
        long writes = column("writes");
        Await.until("the others go on", () -> column("writes") > writes + 20);
    }

    private void finish() {
        live.forEach(ChildJvm::endInput);
        live.forEach(child -> assertThat(child.awaitExit()).as(child::output).isZero());
        started.forEach(child -> assertThat(child.output()).doesNotContain("fenced out while holding"));
        assertThat(column("n")).isEqualTo(column("writes")).isGreaterThan(20);
        Await.until("no key is left", () -> redis.keys("bank:lock:*").isEmpty());
    }

    private ChildJvm launch() {
        ChildJvm child = ChildJvm.of(Incrementer.class)
                .settings(Map.of("redis.uri", redis.uri()))
                .start(url);
        started.add(child);
        live.add(child);
        return child;
    }

    private ChildJvm anyChild() {
        return live.get(random.nextInt(live.size()));
    }

    private long column(String name) {
        return jdbc.queryForObject("SELECT " + name + " FROM counter", Long.class);
    }
}

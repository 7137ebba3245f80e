package dev.corral.tests.cache;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.Corral;
import dev.corral.testkit.ChildJvm;
import dev.corral.testkit.Ports;
import dev.corral.testkit.RedisServer;
import java.io.File;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.h2.tools.Server;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Three JVMs read and write one versioned table at random. No read may be stale or uncommitted. */
class HistoryTest {
    private static final String STORE_SCRIPT = "dev/corral/lua/cache/store.lua";

    @TempDir
    Path folder;

    @Test
    void noReadIsStaleOrUncommitted() throws Exception {
        assertThat(violationsIn(9_000)).isEmpty();
    }

    @Test
    @Tag("long")
    void noReadIsStaleOrUncommittedInAMillionOperations() throws Exception {
        assertThat(violationsIn(1_000_008)).isEmpty();
    }

    @Test
    void theCheckerNoticesAStoreThatIgnoresWhoseLeaseItIs() throws Exception {
        try (InputStream script = Corral.class.getClassLoader().getResourceAsStream(STORE_SCRIPT)) {
            String text = new String(script.readAllBytes(), UTF_8);
            assertThat(text).contains(" or lease.id ~= id");
            Files.createDirectories(folder.resolve(STORE_SCRIPT).getParent());
            Files.writeString(folder.resolve(STORE_SCRIPT), text.replace(" or lease.id ~= id", ""));
        }
        assertThat(violationsIn(180_000)).isNotEmpty().allMatch(violation -> violation.startsWith("stale"));
    }

    private List<String> violationsIn(int operations) throws Exception {
        String namespace = Nodes.newNamespace();
        Path bounds = Files.createFile(folder.resolve("bounds"));
        Server h2 = Server.createTcpServer("-tcpPort", String.valueOf(Ports.free()), "-tcpDaemon")
                .start();
        List<ChildJvm> jvms = new ArrayList<>();
        try (Database database = new Database("jdbc:h2:mem:" + namespace, 1)) {
            database.ledger.createTable();
            BulkPromises.range(0, HistoryNode.ROWS).forEach(database.ledger::open);
            for (int seed = 1; seed <= 3; seed++) {
                jvms.add(ChildJvm.of(HistoryNode.class)
                        .classPath(folder + File.pathSeparator + System.getProperty("java.class.path"))
                        .start(
                                RedisServer.shared().uri(),
                                namespace,
                                "jdbc:h2:tcp://127.0.0.1:" + h2.getPort() + "/mem:" + namespace,
                                bounds.toString(),
                                String.valueOf(seed),
                                String.valueOf(operations / 3)));
            }
            jvms.forEach(jvm -> jvm.awaitLine("ready"));
            jvms.forEach(jvm -> jvm.send("go"));
            List<String> violations = new ArrayList<>();
            for (ChildJvm jvm : jvms) {
                String reads = jvm.awaitLine("reads", Duration.ofMinutes(50));
                System.out.println(reads + " reads checked, " + jvm.awaitLine("loads") + " loads");
                violations.add(jvm.awaitLine("violations"));
            }
            return violations.stream().filter(found -> !found.isEmpty()).toList();
        } finally {
            jvms.forEach(ChildJvm::close);
            h2.stop();
        }
    }
}

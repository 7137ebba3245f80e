package dev.corral.tests.cache.outbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.testkit.Await;
import dev.corral.testkit.Ports;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.springframework.util.FileSystemUtils;

/** A database server from the PATH, with its data in a folder of its own. */
@Tag("long")
abstract class ServerOutboxPromises extends OutboxPromises {
    final int port = Ports.free();
    private Path folder;
    private Process server;

    ServerOutboxPromises(String dialect) {
        super(dialect);
    }

    abstract List<String> initCommand(Path data);

    abstract List<String> serveCommand(Path data);

    abstract String url();

    @Override
    String startDatabase() throws IOException, InterruptedException {
        folder = Files.createTempDirectory("corral-outbox");
        // The server may have to run as another user.
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx-wx-wx"));
        assertThat(run(initCommand(folder.resolve("data"))).waitFor())
                .as(() -> "see " + folder.resolve("log"))
                .isZero();
        server = run(serveCommand(folder.resolve("data")));
        Await.until("the database to accept connections", () -> {
            try (Connection unused = DriverManager.getConnection(url())) {
                return true;
            } catch (SQLException notYet) {
                return false;
            }
        });
        return url();
    }

    @Override
    void stopDatabase() throws IOException, InterruptedException {
        if (server != null) {
            server.destroy();
            server.waitFor();
            FileSystemUtils.deleteRecursively(folder);
        }
    }

    private Process run(List<String> command) throws IOException {
        return new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
    }
}

package dev.corral.tests.cache.outbox;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

class PostgresqlOutboxTest extends ServerOutboxPromises {
    PostgresqlOutboxTest() {
        super("postgresql");
    }

    @Override
    List<String> initCommand(Path data) {
        return unprivileged("initdb", "-D", data.toString(), "-U", "test", "-A", "trust", "-E", "UTF8", "--no-sync");
    }

    @Override
    List<String> serveCommand(Path data) {
        return unprivileged(
                "postgres", "-D", data.toString(), "-h", "127.0.0.1", "-p", String.valueOf(port), "-k", "", "-F");
    }

    @Override
    String url() {
        return "jdbc:postgresql://127.0.0.1:" + port + "/postgres?user=test";
    }

    /** PostgreSQL refuses to run as root. */
    private static List<String> unprivileged(String... command) {
        List<String> prefix = System.getProperty("user.name").equals("root")
                ? List.of("setpriv", "--reuid=nobody", "--regid=65534", "--clear-groups")
                : List.of();
        return Stream.concat(prefix.stream(), Stream.of(command)).toList();
    }
}

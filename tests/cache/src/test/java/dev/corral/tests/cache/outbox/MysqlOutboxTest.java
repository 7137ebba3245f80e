package dev.corral.tests.cache.outbox;

import java.nio.file.Path;
import java.util.List;

class MysqlOutboxTest extends ServerOutboxPromises {
    private static final String USER = "--user=" + System.getProperty("user.name");

    MysqlOutboxTest() {
        super("mysql");
    }

    @Override
    List<String> initCommand(Path data) {
        return List.of("mysqld", "--no-defaults", "--initialize-insecure", USER, "--datadir=" + data);
    }

    @Override
    List<String> serveCommand(Path data) {
        return List.of(
                "mysqld",
                "--no-defaults",
                USER,
                "--datadir=" + data,
                "--bind-address=127.0.0.1",
                "--port=" + port,
                "--socket=" + data.resolve("socket"),
                "--mysqlx=OFF");
    }

    @Override
    String url() {
        return "jdbc:mysql://127.0.0.1:" + port + "/shop?user=root&createDatabaseIfNotExist=true";
    }
}

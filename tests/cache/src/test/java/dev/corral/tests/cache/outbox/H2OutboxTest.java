package dev.corral.tests.cache.outbox;

import dev.corral.testkit.Ports;
import java.sql.DriverManager;
import java.sql.SQLException;
import org.h2.tools.Server;

class H2OutboxTest extends OutboxPromises {
    private Server server;

    H2OutboxTest() {
        super("h2");
    }

    @Override
    String startDatabase() throws SQLException {
        DriverManager.getConnection("jdbc:h2:mem:outbox;DB_CLOSE_DELAY=-1").close();
        server = Server.createTcpServer("-tcpPort", String.valueOf(Ports.free()), "-tcpDaemon")
                .start();
        return "jdbc:h2:tcp://127.0.0.1:" + server.getPort() + "/mem:outbox";
    }

    @Override
    void stopDatabase() {
        server.stop();
    }
}

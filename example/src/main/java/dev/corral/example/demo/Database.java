package dev.corral.example.demo;

import static java.util.Objects.requireNonNull;

import dev.corral.testkit.Ports;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import org.h2.api.Trigger;
import org.h2.tools.Server;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.ClassPathResource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.jdbc.datasource.init.ResourceDatabasePopulator;

/** The H2 server that the shop's JVMs share. It lives in this JVM, one at a time, and listens on loopback only. */
final class Database implements AutoCloseable {
    static final Meter PRODUCTS = new Meter();
    static final Meter STOCK = new Meter();
    static final Meter PURCHASES = new Meter();

    private static final Map<String, Meter> METERS = Map.of("PRODUCT", PRODUCTS, "STOCK", STOCK, "PURCHASE", PURCHASES);

    private final Server server;
    private final JdbcClient sql;

    /** H2 makes one of these per table, by its class name. */
    public static final class MeterTrigger implements Trigger {
        private String table = "";

        @Override
        public void init(Connection connection, String schema, String name, String table, boolean before, int type) {
            this.table = table;
        }

        @Override
        public void fire(Connection connection, Object @Nullable [] oldRow, Object @Nullable [] newRow) {
            requireNonNull(METERS.get(table)).beforeQuery();
        }
    }

    Database() {
        System.setProperty("h2.bindAddress", Ports.HOST);
        // H2's own cache of results would hide queries from the meters.
        var source = new DriverManagerDataSource(
                "jdbc:h2:mem:shop;DB_CLOSE_DELAY=-1;OPTIMIZE_REUSE_RESULTS=0;DEFAULT_LOCK_TIMEOUT=30000", "shop", "");
        new ResourceDatabasePopulator(new ClassPathResource("schema.sql"), new ClassPathResource("data.sql"))
                .execute(source);
        sql = JdbcClient.create(source);
        METERS.forEach((table, meter) -> {
            meter.reset(Duration.ZERO);
            sql.sql("CREATE TRIGGER %1$s_METER BEFORE SELECT ON %1$s CALL '%2$s'"
                            .formatted(table, MeterTrigger.class.getName()))
                    .update();
        });
        try {
            server = Server.createTcpServer("-tcpPort", Integer.toString(Ports.free()), "-tcpDaemon")
                    .start();
        } catch (SQLException e) {
            throw new IllegalStateException("H2 did not start", e);
        }
    }

    /** The properties that point a shop at this database. */
    Map<String, String> properties() {
        return Map.of(
                "spring.datasource.url", "jdbc:h2:tcp://" + Ports.HOST + ":" + server.getPort() + "/mem:shop",
                "spring.datasource.username", "shop",
                "spring.sql.init.mode", "never");
    }

    int count(String query, Object... parameters) {
        return sql.sql(query).params(parameters).query(Integer.class).single();
    }

    @Override
    public void close() {
        server.stop();
        sql.sql("DROP ALL OBJECTS").update();
    }
}

package dev.corral.tests.queue;

import dev.corral.Corral;
import dev.corral.annotations.WriteBehind;
import java.io.IOException;
import java.sql.DriverManager;
import java.sql.SQLException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** Writes each call to a database. As a program it is a worker JVM: arguments are namespace, Redis and database. */
class Clerk {
    static final int FATAL = -1;

    private final ThreadLocal<JdbcTemplate> database;

    Clerk(String url) {
        database = ThreadLocal.withInitial(() -> connect(url));
    }

    public static void main(String[] arguments) throws IOException {
        try (Corral corral = Corral.builder()
                .namespace(arguments[0])
                .redis(arguments[1])
                .set("redis.timeout", "20s")
                .set("queues.journal.lease", arguments[3])
                .set("queues.journal.tries", arguments[4])
                .start()) {
            corral.serve(new Clerk(arguments[2]));
            System.out.println("serving");
            System.in.readAllBytes();
        }
    }

    static JdbcTemplate connect(String url) {
        try {
            return new JdbcTemplate(new SingleConnectionDataSource(DriverManager.getConnection(url), true));
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    @WriteBehind(name = "journal", key = "{account}")
    void write(int account, int number) {
        if (number == FATAL) {
            Runtime.getRuntime().halt(1);
        }
        database.get().update("INSERT INTO journal (account, number) VALUES (?, ?)", account, number);
    }
}

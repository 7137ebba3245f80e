package dev.corral.example.shop;

import dev.corral.annotations.WriteBehind;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** What each customer looked at last. */
@Service
public class History {
    private final JdbcClient database;

    History(JdbcClient database) {
        this.database = database;
    }

    /** Returns once Redis has the call. Some JVM runs it soon, in order per customer, and perhaps twice. */
    @WriteBehind(name = "views", key = "{customer}")
    public void viewed(String customer, long productId) {
        database.sql("MERGE INTO last_viewed KEY (customer) VALUES (?, ?)")
                .params(customer, productId)
                .update();
    }

    public Optional<Long> lastViewed(String customer) {
        return database.sql("SELECT product_id FROM last_viewed WHERE customer = ?")
                .param(customer)
                .query(Long.class)
                .optional();
    }
}

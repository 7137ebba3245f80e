package dev.corral.example.shop;

import dev.corral.annotations.EarlyRefresh;
import dev.corral.annotations.StampedeSafe;
import java.time.Instant;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** The front page's chart: a slow query that every visitor needs. */
@Service
public class Bestsellers {
    private final JdbcClient database;

    public record Chart(List<Long> productIds, Instant computedAt) {}

    Bestsellers(JdbcClient database) {
        this.database = database;
    }

    /** Reloaded in the background shortly before it expires, so that no visitor waits for the query. */
    @StampedeSafe(name = "bestsellers", ttl = "1m")
    @EarlyRefresh
    public Chart chart() {
        List<Long> ids = database.sql(
                        "SELECT product_id FROM purchase GROUP BY product_id ORDER BY COUNT(*) DESC LIMIT 10")
                .query((row, number) -> row.getLong("product_id"))
                .list();
        return new Chart(ids, Instant.now());
    }
}

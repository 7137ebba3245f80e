package dev.corral.tests.cache.outbox;

import dev.corral.annotations.Evict;
import dev.corral.annotations.StampedeSafe;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

@Service
public class Prices {
    private final JdbcTemplate sql;

    Prices(JdbcTemplate sql) {
        this.sql = sql;
    }

    @StampedeSafe(name = "price", ttl = "1h", tags = "sku:{sku}")
    public int find(String sku) {
        return sql.queryForObject("select amount from price where sku = ?", Integer.class, sku);
    }

    @Evict(name = "price", key = "{sku}")
    @Transactional
    public void change(String sku, int amount) {
        sql.update("update price set amount = ? where sku = ?", amount, sku);
    }

    @Evict(name = "price")
    public void forget(String sku) {}

    @Evict(name = "price", key = "{sku}")
    public void forgetAfter(String sku, Runnable work) {
        work.run();
    }

    @Evict(tags = "sku:{sku}")
    @Transactional
    public void changeByTag(String sku, int amount) {
        sql.update("update price set amount = ? where sku = ?", amount, sku);
    }
}

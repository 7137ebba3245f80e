package dev.corral.example.shop;

import dev.corral.annotations.DistributedLock;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Sells what is in stock. */
@Service
public class Checkout {
    private final JdbcClient database;
    private final ApplicationEventPublisher events;

    Checkout(JdbcClient database, ApplicationEventPublisher events) {
        this.database = database;
        this.events = events;
    }

    /**
     * Reads the stock, then writes it, which is safe because the lock is held until the transaction has committed.
     *
     * @return false when the product is sold out
     */
    @DistributedLock(name = "stock", key = "{productId}")
    @Transactional
    public boolean buy(long productId, String customer) {
        int stock = database.sql("SELECT quantity FROM stock WHERE product_id = ?")
                .param(productId)
                .query(Integer.class)
                .optional()
                .orElse(0);
        if (stock == 0) {
            return false;
        }
        database.sql("INSERT INTO purchase (product_id, customer) VALUES (?, ?)")
                .params(productId, customer)
                .update();
        database.sql("UPDATE stock SET quantity = ? WHERE product_id = ?")
                .params(stock - 1, productId)
                .update();
        events.publishEvent(new Sale(productId, customer));
        return true;
    }
}

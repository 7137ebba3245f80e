package dev.corral.example.shop;

import dev.corral.HeldLock;
import dev.corral.annotations.DistributedLock;
import java.math.BigDecimal;
import java.util.ConcurrentModificationException;
import java.util.NoSuchElementException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/**
 * A fenced write. A JVM that stalls for longer than its lease may still believe that it holds the lock, so for money
 * the database has the last word: it takes writes only with the newest fencing token.
 */
@Service
public class GiftCards {
    private final JdbcClient database;

    GiftCards(JdbcClient database) {
        this.database = database;
    }

    /** Pays as much of the amount as the card covers, and returns that. A card's code is a secret, hence the hash. */
    @DistributedLock(name = "gift-card", key = "{code|hash}")
    public BigDecimal pay(String code, BigDecimal amount) {
        long token = HeldLock.current().fencingToken();
        // Raising the fence before reading shuts earlier holders out between this read and this write.
        database.sql("UPDATE gift_card SET fence = GREATEST(fence, ?) WHERE code = ?")
                .params(token, code)
                .update();
        BigDecimal balance = database.sql("SELECT balance FROM gift_card WHERE code = ?")
                .param(code)
                .query(BigDecimal.class)
                .optional()
                .orElseThrow(() -> new NoSuchElementException("There is no such gift card"));
        BigDecimal paid = balance.min(amount);
        int written = database.sql("UPDATE gift_card SET balance = ? WHERE code = ? AND fence = ?")
                .params(balance.subtract(paid), code, token)
                .update();
        if (written == 0) {
            throw new ConcurrentModificationException("A later holder of the lock has used this gift card");
        }
        return paid;
    }
}

package shop;

import dev.corral.RateLimitExceededException;
import dev.corral.annotations.RateLimited;
import dev.corral.annotations.StampedeSafe;
import java.util.concurrent.atomic.AtomicInteger;

public class Catalog {
    private final AtomicInteger loads = new AtomicInteger();

    /** Only self-calls, which no proxy sees. A method that is woven twice would use two permits a call. */
    public String report() {
        boolean equal = find(7).equals(find(7));
        int admitted = 0;
        try {
            for (; admitted < 10; admitted++) {
                order();
            }
        } catch (RateLimitExceededException e) {
            // The count says when.
        }
        return "loads=" + loads + " equal=" + equal + " admitted=" + admitted;
    }

    @StampedeSafe(name = "product", ttl = "10m")
    private Product find(long id) {
        loads.incrementAndGet();
        return new Product(id, "Kettle");
    }

    @RateLimited(name = "order", limit = 4, per = "1h")
    void order() {}
}

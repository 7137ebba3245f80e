package dev.corral.benchmarks.work;

import dev.corral.benchmarks.harness.Origin;
import dev.corral.testkit.Await;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** What every cached method does on a miss. It costs next to nothing, so that the rows measure the cache. */
public final class Database {
    /** How long {@link #slowProduct} takes. */
    public static final Duration SLOW_LOAD = Duration.ofMillis(200);

    private static final AtomicReference<@Nullable Instant> FIRST_SLOW_LOAD_END = new AtomicReference<>();

    private Database() {}

    public static Product product(long id) {
        return product(id, Product.SMALL);
    }

    public static Product product(long id, int variants) {
        return Origin.run(Product.of(id, variants));
    }

    public static Price price(long id) {
        return Origin.run(new Price(id, "EUR", 1999));
    }

    public static ProductBean bean(long id) {
        ProductBean bean = new ProductBean();
        bean.setId(id);
        bean.setVariants(new ArrayList<>(product(id).variants()));
        return bean;
    }

    public static Product slowProduct(long id) {
        Await.pause(SLOW_LOAD);
        FIRST_SLOW_LOAD_END.compareAndSet(null, Instant.now());
        return product(id);
    }

    /** When the first slow load since the last call of this method ended; null if there was none. */
    public static @Nullable Instant takeFirstSlowLoadEnd() {
        return FIRST_SLOW_LOAD_END.getAndSet(null);
    }
}

package dev.corral.internal.limit;

import dev.corral.internal.support.Metrics;
import java.util.function.LongConsumer;

/**
 * The meters of one name.
 *
 * @param degraded counts the decisions made without Redis
 * @param waited takes the nanoseconds of each wait for this limit's permits
 */
record LimitMeters(Runnable admitted, Runnable refused, Runnable degraded, LongConsumer waited) {
    static LimitMeters of(Metrics metrics, String name) {
        return new LimitMeters(
                metrics.counter("corral.limit.admitted", "name", name),
                metrics.counter("corral.limit.refused", "name", name),
                metrics.counter("corral.limit.degraded", "name", name),
                metrics.timer("corral.limit.wait", "name", name));
    }
}

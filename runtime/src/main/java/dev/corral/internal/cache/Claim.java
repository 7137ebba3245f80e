package dev.corral.internal.cache;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** What a caller that missed must do next. */
public sealed interface Claim {
    /**
     * What a caller says of itself.
     *
     * @param lease the id of its lease, should it get a new one
     * @param sinceNanos how old its view of the database may be; null when it has yet to look
     * @param connected whether it holds a database connection
     * @param rejected the version of a value that it does not want, or zero
     * @param refresh whether that value is still good, so that it would rather do nothing than wait
     */
    record Request(
            long lease,
            Duration maxWait,
            @Nullable Long sinceNanos,
            boolean connected,
            long rejected,
            boolean refresh) {}

    /** The value arrived meanwhile. */
    record Found(Entry entry) implements Claim {}

    /** Load, under a new lease or as one more runner of a slow one. */
    record Granted(long lease) implements Claim {}

    /** Another caller loads; ask again after this long at the latest. */
    record Busy(long lease, long millis) implements Claim {}

    /** Load, but keep the result to yourself: your view of the database is older than the last evict. */
    record Outdated() implements Claim {}
}

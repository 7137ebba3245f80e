package dev.corral.internal.cache;

import dev.corral.OriginOverloadedException;
import dev.corral.internal.call.Call;
import dev.corral.internal.call.Flow;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The one {@code maxWait} that a call gets in an outage, whether it waits for its turn to load or for another's load. */
final class Patience {
    private final Cache cache;
    private final Call call;
    private @Nullable Long untilNanos;
    private @Nullable OriginOverloadedException gaveUp;

    Patience(Cache cache, Call call) {
        this.cache = cache;
        this.call = call;
    }

    /** Runs a load once it has one of the cache's origin permits. */
    Flow<Boolean> underPermit(boolean connected, Flow.Work<Boolean> load) {
        // A load inside another of the same cache runs on that one's permit, or recursion would use them all up.
        if (call.insideWorkOn(cache.permitKey)) {
            return Flow.attempt(load);
        }
        OriginPermits.Permit permit = cache.permits.request(connected);
        return (permit.granted.isDone() ? Flow.done() : call.waitFor(permit.granted, leftNanos()))
                .then(granted -> {
                    if (!granted) {
                        throw giveUp();
                    }
                    call.worksOn(Set.of(cache.permitKey));
                    return load.run();
                })
                .always(() -> {
                    permit.release();
                    return Flow.done();
                });
    }

    long leftNanos() {
        long now = System.nanoTime();
        if (untilNanos == null) {
            untilNanos = now + cache.settings.maxWait().toNanos();
        }
        return untilNanos - now;
    }

    OriginOverloadedException giveUp() {
        cache.meters.overloaded.run();
        gaveUp = new OriginOverloadedException("Redis is out of reach, and cache '" + cache.name
                + "' had no turn to load within " + cache.settings.maxWait().toMillis()
                + " ms. Raise corral.origin.max-concurrency or maxWait, or add a fallback.");
        return gaveUp;
    }

    @SuppressWarnings("ReferenceEquality") // Another call's failure of the same kind must not count.
    boolean gaveUpWith(Throwable failure) {
        return failure == gaveUp;
    }
}

package dev.corral.internal.cache;

import dev.corral.internal.cache.Want.Stage;
import dev.corral.internal.call.Call;
import dev.corral.internal.call.Flow;
import dev.corral.internal.support.QuietLog;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Reloads one method's entries before they expire. Each hit draws a head start from an exponential distribution around
 * the load time, and refreshes if that reaches the expiry: XFetch, from Vattani, Chierichetti and Lowenstein's "Optimal
 * Probabilistic Cache Stampede Prevention". The lease then picks one of those who drew.
 */
final class EarlyRefreshes {
    /** No double between 0 and 1 has a logarithm below minus this. */
    private static final double LARGEST_DRAW = 37;

    private final Parts parts;
    private final Cache cache;
    private final double beta;
    private final Set<Slot> running = ConcurrentHashMap.newKeySet();
    private final QuietLog log = new QuietLog(EarlyRefreshes.class);
    private volatile boolean background;
    private volatile int failuresInARow;

    /** A beta of zero never refreshes. */
    EarlyRefreshes(Parts parts, Cache cache, double beta, boolean background) {
        this.parts = parts;
        this.cache = cache;
        this.beta = beta;
        this.background = background;
    }

    boolean due(Entry entry, long freshMicros) {
        double scale = beta * entry.loadMicros();
        return freshMicros < scale * LARGEST_DRAW
                && entry.refreshable()
                && freshMicros
                        <= -scale * Math.log(1 - ThreadLocalRandom.current().nextDouble());
    }

    /** Refreshes the hits that were {@link #due}. A failure leaves their values as they are. */
    Flow<Boolean> refresh(Call call, List<Want> wants, MethodOrigin origin) {
        if (beta == 0) {
            return Flow.done();
        }
        List<Want> due = new ArrayList<>(0);
        for (Want want : wants) {
            if (want.rejected != 0 && !want.missed && call.body().fillsCache() && running.add(want.slot)) {
                due.add(want);
            }
        }
        if (due.isEmpty()) {
            return Flow.done();
        }
        if (!background || !call.body().movable() || !origin.argumentsAreFixed(call, due)) {
            return reload(call, due, origin).always(() -> forget(due));
        }
        List<Want> copies = due.stream().map(Want::again).toList();
        Executor context = call.carrier(parts.services().context().forTask());
        if (!parts.services().background().offer(() -> inBackground(context, call, copies, origin.again()))) {
            forget(due);
        }
        return Flow.done();
    }

    private void inBackground(Executor context, Call call, List<Want> due, Origin origin) {
        try {
            context.execute(() -> {
                Call fork = call.fork();
                if (origin.stillWants(fork, due)) {
                    // Until the flow ends, the lease keeps other refreshes away.
                    reload(fork, due, origin).start(done -> {});
                } else {
                    background = false;
                    log.warn(
                            "Cache '{}' refreshes inline from now on: a background thread would build another key",
                            cache.name);
                }
            });
        } finally {
            forget(due);
        }
    }

    private Flow<Boolean> reload(Call call, List<Want> due, Origin origin) {
        Loading loading = new Loading(parts, cache, call, origin);
        if (!loading.shares()) {
            return Flow.done();
        }
        return loading.claim(
                        due,
                        true,
                        (want, claim) -> want.stage = want.lease == 0 ? Stage.DONE : Stage.LOAD,
                        (want, failure) -> want.stage = Stage.DONE)
                .then(claimed -> {
                    List<Want> chosen = Want.at(Stage.LOAD, due);
                    return loading.load(chosen).then(loaded -> Flow.of(!chosen.isEmpty()));
                })
                .handle(
                        refreshed -> {
                            if (refreshed) {
                                failuresInARow = 0;
                                cache.meters.refreshes.run();
                            }
                            return loading.leave(due, Duration.ZERO);
                        },
                        failure -> loading.leave(due, backOff(failure)));
    }

    private Duration backOff(Throwable failure) {
        cache.meters.failedRefreshes.run();
        log.warn("A refresh of cache '{}' failed; the old value stays", cache.name, failure);
        int failures = failuresInARow;
        failuresInARow = Math.min(failures + 1, 6);
        return Duration.ofSeconds(1L << failures);
    }

    private Flow<Boolean> forget(List<Want> due) {
        due.forEach(want -> running.remove(want.slot));
        return Flow.done();
    }
}

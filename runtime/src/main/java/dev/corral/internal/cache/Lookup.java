package dev.corral.internal.cache;

import dev.corral.OriginOverloadedException;
import dev.corral.RedisUnavailableException;
import dev.corral.internal.cache.Want.Stage;
import dev.corral.internal.call.Call;
import dev.corral.internal.call.Flow;
import dev.corral.internal.tx.Tx;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Gets one call's values from the store, from the method or from another caller's load. Each round reads, claims, loads
 * and then waits. It stores what it loaded before it waits for others, so overlapping bulk calls cannot deadlock.
 */
final class Lookup {
    /** The wait after which a lost wake-up is made good. */
    private static final long POLL_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final Parts parts;
    private final Cache cache;
    private final Call call;
    private final List<Want> wants;
    private final Loading loading;
    private final EarlyRefreshes refreshes;
    private long waitNanos;

    Lookup(Parts parts, Cache cache, Call call, List<Want> wants, Origin origin, EarlyRefreshes refreshes) {
        this.parts = parts;
        this.cache = cache;
        this.call = call;
        this.wants = wants;
        this.refreshes = refreshes;
        this.loading = new Loading(parts, cache, call, origin);
    }

    /** Takes every want to {@link Stage#DONE}. */
    Flow<Boolean> run() {
        Tx tx = parts.services().transactions().known();
        for (Want want : wants) {
            if (want.stage == Stage.READ
                    && (call.insideWorkOn(want.slot.keys()) || parts.writes().pendingIn(tx, want.slot))) {
                want.stage = Stage.LOAD;
            }
        }
        if (wants.size() == 1 && cache.missStreak.isLong() && maySkipRead(wants.get(0))) {
            wants.get(0).stage = Stage.CLAIM;
        }
        return Flow.until(this::round).recover(this::serveStale);
    }

    /** Whether this very lookup found the origin overloaded, rather than a call inside the method. */
    boolean gaveUpWith(Throwable failure) {
        return loading.patience.gaveUpWith(failure);
    }

    private boolean maySkipRead(Want want) {
        return want.stage == Stage.READ
                && parts.store().claimsInOneTrip()
                && !parts.pending().covers(want.slot)
                && loading.shares();
    }

    private Flow<Boolean> round() {
        return read().then(done -> finished()
                ? Flow.done()
                : claim().then(claimed -> loading.load(Want.at(Stage.LOAD, wants)))
                        .then(loaded -> await(Want.at(Stage.WAIT, wants)))
                        .always(() -> loading.leave(wants, Duration.ZERO))
                        .then(over -> Flow.of(finished())));
    }

    private boolean finished() {
        for (Want want : wants) {
            if (want.stage != Stage.DONE) {
                return false;
            }
        }
        return true;
    }

    private Flow<Boolean> read() {
        for (Want want : Want.at(Stage.READ, wants)) {
            if (parts.pending().covers(want.slot)) {
                want.stage = Stage.OUTAGE;
            } else if (cache.localNanos > 0) {
                want.mark = parts.generations().mark(want.slot);
            }
        }
        return Batch.<Want, @Nullable Entry>send(
                call,
                parts.store(),
                Want.at(Stage.READ, wants),
                want -> parts.store().read(want.slot),
                (want, entry) -> {
                    want.stage = Stage.CLAIM;
                    if (entry != null && entry.fresh()) {
                        take(want, entry);
                    }
                },
                Lookup::outage);
    }

    private void take(Want want, Entry entry) {
        if (!want.decode(entry)) {
            want.rejected = entry.version();
            return;
        }
        if (!want.missed) {
            cache.meters.hits.run();
            cache.missStreak.end();
        }
        want.rejected = !want.missed && refreshes.due(entry, entry.freshMicros()) ? entry.version() : 0;
        if (want.mark != null) {
            parts.local().keep(want.slot, want.mark, entry, want.value);
        }
    }

    private Flow<Boolean> claim() {
        waitNanos = POLL_NANOS;

        List<Want> missing = Want.at(Stage.CLAIM, wants);
        if (!loading.shares()) {
            for (Want want : missing) {
                want.stage = Stage.LOAD;
                want.fillAfterCommit = true;
            }
            missing = List.of();
        }
        // Watching first: a load that ends between the claim and the wait still wakes this call.
        missing.forEach(want -> want.watch = parts.store().signals().watch(want.slot.key()));
        return loading.claim(missing, false, this::follow, Lookup::outage).then(claimed -> {
            wants.forEach(this::missed);
            return Flow.done();
        });
    }

    private void missed(Want want) {
        if (want.lease != 0) {
            cache.missStreak.extend();
        } else if (want.stage == Stage.OUTAGE) {
            // A full Redis refuses claims and still answers reads.
            cache.missStreak.end();
            parts.outages().decide(want, loading.exposure(), loading.shares());
        }
        if (want.stage != Stage.DONE && !want.missed) {
            want.missed = true;
            cache.meters.misses.run();
        }
    }

    private void follow(Want want, Claim claim) {
        if (claim instanceof Claim.Found found) {
            want.stage = Stage.READ;
            take(want, found.entry());
        } else if (claim instanceof Claim.Busy busy) {
            // Join only the load that holds this lease: an older one may have read the row before an evict.
            want.load = parts.loads().get(busy.lease());
            want.stage = Stage.WAIT;
            waitNanos = Math.min(waitNanos, TimeUnit.MILLISECONDS.toNanos(busy.millis() + 1));
        } else {
            want.stage = Stage.LOAD;
        }
    }

    private static void outage(Want want, Throwable failure) throws Throwable {
        if (!(failure instanceof RedisUnavailableException)) {
            throw failure;
        }
        want.stage = Stage.OUTAGE;
    }

    private Flow<Boolean> await(List<Want> waiting) {
        if (waiting.isEmpty()) {
            return Flow.done();
        }
        long began = System.nanoTime();
        boolean outage = Want.anyUnprotected(waiting);
        CompletableFuture<?> all =
                CompletableFuture.allOf(waiting.stream().map(Lookup::signal).toArray(CompletableFuture[]::new));
        return call.waitFor(all, outage ? loading.patience.leftNanos() : waitNanos)
                .then(woken -> {
                    cache.meters.waits.accept(System.nanoTime() - began);
                    if (outage && !woken) {
                        throw loading.patience.giveUp();
                    }
                    for (Want want : waiting) {
                        adopt(want, want.load == null ? null : want.load.outcome.getNow(null));
                    }
                    return Flow.done();
                });
    }

    private static CompletableFuture<?> signal(Want want) {
        if (want.watch == null || want.unprotected) {
            return Objects.requireNonNull(want.load).outcome;
        }
        return want.load == null ? want.watch.woken() : CompletableFuture.anyOf(want.load.outcome, want.watch.woken());
    }

    private void adopt(Want want, Load.@Nullable Outcome outcome) throws Throwable {
        if (outcome instanceof Load.Threw threw) {
            throw threw.failure();
        }
        want.load = null;
        want.stage = outcome == Load.Nothing.RUN_ALONE ? Stage.LOAD : Stage.READ;
        want.unprotected &= want.stage == Stage.LOAD;
        if (outcome instanceof Load.Shared shared
                && !want.decode(shared.payload().bytes(), 0, shared.payload().bytes().length)) {
            want.stage = Stage.LOAD;
        }
    }

    /** Reads again instead of remembering what the first read saw, since an evict may have come meanwhile. */
    private Flow<Boolean> serveStale(Throwable failure) {
        if (cache.settings.staleIfError().isZero()
                || !(failure instanceof Exception)
                || failure instanceof OriginOverloadedException
                || Interruptions.caused(failure)) {
            return Flow.failed(failure);
        }
        Tx tx = parts.services().transactions().known();
        List<Want> open = wants.stream()
                .filter(want -> want.stage != Stage.DONE && want.cacheable)
                .filter(want ->
                        !parts.pending().covers(want.slot) && !parts.writes().pendingIn(tx, want.slot))
                .toList();
        return Batch.<Want, @Nullable Entry>send(
                        call,
                        parts.store(),
                        open,
                        want -> parts.store().read(want.slot),
                        (want, entry) -> {
                            if (entry != null) {
                                want.decode(entry);
                            }
                        },
                        (want, unread) -> {})
                .then(read -> {
                    if (!finished()) {
                        throw failure;
                    }
                    cache.servedStale(failure);
                    call.substitute();
                    return Flow.done();
                });
    }
}

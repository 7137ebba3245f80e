package dev.corral.internal.cache;

import dev.corral.internal.cache.Want.Stage;
import dev.corral.internal.call.Call;
import dev.corral.internal.call.Flow;
import dev.corral.internal.support.LeaseRenewer;
import dev.corral.internal.tx.Exposure;
import dev.corral.internal.tx.Tx;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * One call's part as a loader: it takes leases, runs the method and publishes the results.
 * Misses and refreshes share it.
 */
final class Loading {
    final Patience patience;

    private final Parts parts;
    private final Cache cache;
    private final Call call;
    private final Origin origin;
    private @Nullable Exposure exposure;
    private boolean refresh;

    Loading(Parts parts, Cache cache, Call call, Origin origin) {
        this.parts = parts;
        this.cache = cache;
        this.call = call;
        this.origin = origin;
        this.patience = new Patience(cache, call);
    }

    Exposure exposure() {
        if (exposure == null) {
            exposure = parts.services().transactions().exposure();
        }
        return exposure;
    }

    /** Whether what this call loads may reach other threads at once. */
    boolean shares() {
        Tx tx = exposure().tx();
        return mayKeep() && (tx == null || tx.readOnly());
    }

    private boolean mayKeep() {
        return call.body().fillsCache() && !exposure().unsafe();
    }

    /** Asks for leases. A want that gets one has it noted before {@code onClaim} hears of it. */
    Flow<Boolean> claim(
            List<Want> wants,
            boolean asRefresh,
            Batch.Answer<Want, Claim> onClaim,
            Batch.Answer<Want, Throwable> onFailure) {
        refresh = asRefresh;
        return Batch.<Want, Claim>send(
                call,
                parts.store(),
                wants,
                this::ask,
                (want, claim) -> {
                    long granted = claim instanceof Claim.Granted grant ? grant.lease() : 0;
                    if (granted != want.lease) {
                        withdraw(want);
                        want.lease = granted;
                        want.load = granted == 0
                                ? null
                                : parts.loads().computeIfAbsent(granted, id -> new Load(parts.loads(), id));
                    }
                    onClaim.accept(want, claim);
                },
                (want, failure) -> {
                    lose(want);
                    withdraw(want);
                    onFailure.accept(want, failure);
                });
    }

    private CompletableFuture<Claim> ask(Want want) {
        // Registered first, since another thread may read this lease before the reply gets back here.
        want.lease = CacheStore.newId();
        want.load = new Load(parts.loads(), want.lease);
        parts.loads().put(want.lease, want.load);
        want.mark = cache.localNanos > 0 ? parts.generations().mark(want.slot) : null;
        return parts.store()
                .claim(
                        want.slot,
                        new Claim.Request(
                                want.lease,
                                cache.settings.maxWait(),
                                exposure().sinceNanos(),
                                exposure().connected(),
                                want.rejected,
                                refresh));
    }

    /** After a step that had no answer the lease may be there, and would keep the key's callers waiting for nobody. */
    private void lose(Want want) {
        Slot slot = want.slot;
        long lease = want.lease;
        want.lease = 0;
        parts.strayLeases()
                .until(
                        System.nanoTime() + CacheStore.LEASE.toNanos(),
                        () -> parts.store().abandon(slot, lease, Duration.ZERO));
    }

    private static void withdraw(Want want) {
        tell(want, Load.Nothing.TRY_AGAIN);
        want.lease = 0;
    }

    /** Runs the method for these wants. Follow it with {@link #leave}, whatever happens. */
    Flow<Boolean> load(List<Want> wants) {
        if (wants.isEmpty()) {
            return Flow.done();
        }
        List<Want> leased = Want.leased(wants);
        LeaseRenewer.Lease lease = leased.isEmpty() ? null : keepAlive(leased);
        parts.services().inFlight().enter();
        return Flow.attempt(() -> Want.anyUnprotected(wants)
                        ? patience.underPermit(exposure().connected(), () -> run(wants))
                        : run(wants))
                .always(() -> {
                    if (lease != null) {
                        lease.stop();
                    }
                    parts.services().inFlight().exit();
                    return Flow.done();
                });
    }

    private LeaseRenewer.Lease keepAlive(List<Want> leased) {
        // The renewer has its own thread, so it gets copies that this call will not change.
        Slot[] slots = new Slot[leased.size()];
        long[] ids = new long[slots.length];
        for (int i = 0; i < slots.length; i++) {
            slots[i] = leased.get(i).slot;
            ids[i] = leased.get(i).lease;
        }
        return parts.services()
                .leases()
                .keep(
                        CacheStore.LEASE,
                        System.nanoTime(),
                        () -> parts.store().together(() -> {
                            CompletableFuture<Boolean> any = CompletableFuture.completedFuture(false);
                            for (int i = 0; i < slots.length; i++) {
                                any = any.thenCombine(parts.store().renew(slots[i], ids[i]), Boolean::logicalOr);
                            }
                            return any;
                        }));
    }

    private Flow<Boolean> run(List<Want> wants) {
        // A call that changed threads starts late, and its caller may have changed an argument by now.
        boolean keysHold = !call.detached() || origin.stillWants(call, wants);
        Set<String> keys = new HashSet<>();
        wants.forEach(want -> keys.add(want.slot.key()));
        call.worksOn(keys);
        long began = System.nanoTime();
        long doubts = parts.services().transactions().doubts();
        Flow<Origin.Loaded> result = origin.load(call, wants);
        if (parts.services().transactions().doubts() != doubts) {
            call.substitute();
        }
        return result.handle(
                loaded -> {
                    long nanos = System.nanoTime() - began;
                    cache.meters.loads.accept(nanos);
                    return publish(wants, loaded, keysHold && !call.substituted(), nanos);
                },
                failure -> {
                    cache.meters.failedLoads.accept(System.nanoTime() - began);
                    // A refresh may fail only for want of a request, which a waiter has.
                    boolean own = refresh || !keysHold || Interruptions.caused(failure);
                    wants.forEach(want -> tell(want, own ? Load.Nothing.TRY_AGAIN : new Load.Threw(failure)));
                    throw failure;
                });
    }

    private Flow<Boolean> publish(List<Want> wants, Origin.Loaded loaded, boolean genuine, long nanos)
            throws Throwable {
        List<Want> storing = new ArrayList<>();
        for (int i = 0; i < wants.size(); i++) {
            Want want = wants.get(i);
            Object value = loaded.values().get(i);
            boolean wanted = want.load != null || (want.fillAfterCommit && mayKeep());
            boolean certain =
                    value == null ? loaded.extras().isEmpty() : !exposure().doubts(value);
            Payload payload = wanted && genuine && certain ? cache.encode(value, nanos) : null;
            want.payload = payload != null && payload.freshMillis() > 0 && origin.keeps(call, value) ? payload : null;
            tell(want, payload == null ? Load.Nothing.RUN_ALONE : new Load.Shared(payload));
            want.finish(refresh && !genuine ? want.value : value);
            if (want.payload != null && want.lease != 0) {
                storing.add(want);
            } else if (want.payload != null && want.fillAfterCommit) {
                parts.writes().fillAfterCommit(exposure(), want.slot, value, want.payload);
            }
        }
        return Batch.<Want, @Nullable Entry>send(
                        call,
                        parts.store(),
                        storing,
                        want -> parts.store().store(want.slot, want.lease, Objects.requireNonNull(want.payload)),
                        (want, stored) -> {
                            want.lease = 0;
                            if (stored != null && want.mark != null) {
                                parts.local().keep(want.slot, want.mark, stored, null);
                            }
                        },
                        (want, failure) -> {
                            lose(want);
                            cache.notStored(failure);
                        })
                .then(stored -> abandon(wants, refresh ? CacheStore.LEASE : Duration.ZERO));
    }

    /** Ends a round: frees the leases still held, and stops watching. */
    Flow<Boolean> leave(List<Want> wants, Duration refreshPause) {
        for (Want want : wants) {
            if (want.stage != Stage.WAIT) {
                tell(want, Load.Nothing.TRY_AGAIN);
            }
            if (want.watch != null) {
                want.watch.close();
                want.watch = null;
            }
        }
        return abandon(wants, refreshPause);
    }

    private Flow<Boolean> abandon(List<Want> wants, Duration refreshPause) {

        return Batch.<Want, @Nullable Object>send(
                call,
                parts.store(),
                Want.leased(wants),
                want -> parts.store().abandon(want.slot, want.lease, refreshPause),
                (want, left) -> want.lease = 0,
                (want, expiresAnyway) -> want.lease = 0);
    }

    private static void tell(Want want, Load.Outcome outcome) {
        if (want.load != null) {
            want.load.end(outcome);
            want.load = null;
        }
    }
}

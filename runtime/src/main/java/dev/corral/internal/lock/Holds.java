package dev.corral.internal.lock;

import dev.corral.internal.call.Call;
import dev.corral.internal.call.Flow;
import dev.corral.internal.call.LockedWaits;
import dev.corral.internal.call.Services;
import dev.corral.internal.scope.LockScope;
import dev.corral.internal.tx.Tx;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The locks that one runtime holds: it re-enters one that the thread has, and acquires the others. */
final class Holds {
    private final Services services;
    private final LockStore store;
    private final LocalQueues queues = new LocalQueues();
    private final Releases releases;
    private final AtomicLong owners = new AtomicLong();

    Holds(Services services, LockStore store) {
        this.services = services;
        this.store = store;
        this.releases = new Releases(services, store, queues);
        services.transactions().onBegin(this::guard);
        services.background().every(Duration.ofMillis(50), () -> queues.forEachHold(Hold::releaseIfLost));
        services.metrics().gauge("corral.lock.keys", queues::keys);
    }

    /** Ends with a hold that the caller must finish, or empty when the lock stayed held. */
    Flow<Optional<Hold>> take(String key, LockTerms terms, Call call) {
        Hold running = runningOnThisThread(key);
        if (running != null) {
            // A future's work may outlast the method around it, and run beside it, so it waits for that to end.
            return call.returnsFuture() ? acquire(key, terms, call, call) : reenter(running);
        }
        Hold kept = queues.holder(key);
        if (kept != null && kept.keptForThisThread() && staysOnThisThread(call)) {
            return reenterAfterFuture(kept, terms, call);
        }
        return acquire(key, terms, call, LockedWaits.of(call));
    }

    private boolean staysOnThisThread(Call call) {
        return !call.returnsFuture() || services.transactions().current() != null;
    }

    private static Flow<Optional<Hold>> reenterAfterFuture(Hold kept, LockTerms terms, Call call) {
        return kept.futureWork().isDone()
                ? reenter(kept)
                : call.waitFor(kept.futureWork(), terms.maxWait().toNanos())
                        .then(over -> over ? reenter(kept) : Flow.of(Optional.empty()));
    }

    private static Flow<Optional<Hold>> reenter(Hold hold) {
        hold.use();
        return Flow.of(Optional.of(hold));
    }

    private Flow<Optional<Hold>> acquire(String key, LockTerms terms, Call call, Call waiter) {
        Claim claim = new Claim(key, owners.incrementAndGet(), terms);
        services.inFlight().enter();
        return new Acquisition(store, queues, releases, claim, waiter)
                .run()
                .handle(
                        grant -> grant.isPresent()
                                ? Flow.of(Optional.of(hold(claim, grant.get(), call)))
                                : without(Flow.of(Optional.empty())),
                        failure -> without(Flow.failed(failure)));
    }

    private Hold hold(Claim claim, Claim.Turn grant, Call call) {
        Hold hold =
                new Hold(services, store, releases, claim, grant, call.returnsFuture() ? null : Thread.currentThread());
        claim.hold = hold;
        claim.terms.report().granted(System.nanoTime() - claim.arrivedNanos);
        return hold;
    }

    private Flow<Optional<Hold>> without(Flow<Optional<Hold>> outcome) {
        services.inFlight().exit();
        return outcome;
    }

    private @Nullable Hold runningOnThisThread(String key) {
        for (LockScope scope = LockScope.innermost(); scope != null; scope = scope.outer()) {
            if (scope.lock() instanceof Hold hold
                    && hold.livesIn(store)
                    && hold.key().equals(key)) {
                return hold;
            }
        }
        return null;
    }

    private void guard(Tx begun) {
        for (LockScope scope = LockScope.innermost(); scope != null; scope = scope.outer()) {
            if (scope.lock() instanceof Hold hold && hold.livesIn(store)) {
                TransactionGuard.keep(begun, hold);
            }
        }
    }
}

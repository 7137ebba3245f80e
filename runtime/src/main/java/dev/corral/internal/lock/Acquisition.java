package dev.corral.internal.lock;

import dev.corral.LockUnavailableException;
import dev.corral.RedisUnavailableException;
import dev.corral.internal.call.Call;
import dev.corral.internal.call.Flow;
import dev.corral.internal.support.Signals;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** One call's wait for a lock: first to lead the local queue, then for the store to grant it. */
final class Acquisition {
    /** Covers a lost wake-up, and keeps the place in line, which lapses after a second. */
    private static final long POLL_MILLIS = 200;

    private static final Flow<Optional<Claim.Turn>> BUSY = Flow.of(Optional.empty());

    private final LockStore store;
    private final LocalQueues queues;
    private final Releases releases;
    private final Claim claim;
    private final Call call;
    private Claim.Turn grant = Claim.Turn.ASK;

    Acquisition(LockStore store, LocalQueues queues, Releases releases, Claim claim, Call call) {
        this.store = store;
        this.queues = queues;
        this.releases = releases;
        this.claim = claim;
        this.call = call;
    }

    /**
     * Ends with the grant, or empty when the lock stayed held. Unless it ends with a grant, the claim has left the
     * queue and the store.
     */
    Flow<Optional<Claim.Turn>> run() {
        return switch (queues.join(claim)) {
            case LEADS -> lead();
            case WAITS -> call.waitFor(claim.turn, claim.patienceNanos()).handle(this::waited, this::interrupted);
            case REFUSED -> BUSY;
        };
    }

    private Flow<Optional<Claim.Turn>> waited(boolean turnCame) {
        Throwable outage = turnCame ? null : queues.outage(claim.key);
        if (!turnCame && queues.withdraw(claim)) {
            return outage == null ? BUSY : Flow.failed(explain(outage));
        }
        return call.await(claim.turn)
                .handle(turn -> turn.token() > 0 ? Flow.of(Optional.of(turn)) : lead(), this::interrupted);
    }

    private Flow<Optional<Claim.Turn>> interrupted(Throwable failure) {
        return queues.withdraw(claim) ? Flow.failed(failure) : giveUp(call.await(claim.turn), failure);
    }

    private Flow<Optional<Claim.Turn>> lead() {
        return Flow.until(this::ask).handle(over -> asked(), failure -> giveUp(Flow.done(), failure));
    }

    private Flow<Boolean> ask() {
        // Watching comes before looking, or a release in between would go unnoticed.
        Signals.Watch watch = store.watch(claim.key);
        Flow.Work<Boolean> unwatch = () -> {
            watch.close();
            return Flow.done();
        };
        long sentNanos = System.nanoTime();
        return call.await(store.acquire(claim.key, claim.owner, claim.terms.leaseMillis(0), claim.terms.waits()))
                .then(attempt -> {
                    queues.noteOutage(claim.key, null);
                    grant = new Claim.Turn(attempt.token(), sentNanos);
                    return attempt.token() > 0 ? Flow.done() : pause(watch, attempt.expiresInMillis());
                })
                .always(unwatch);
    }

    /** Ends with true when there is no time left for another attempt. */
    private Flow<Boolean> pause(Signals.Watch watch, long expiresInMillis) {
        long patienceNanos = claim.patienceNanos();
        if (patienceNanos <= 0) {
            return Flow.done();
        }
        long millis = expiresInMillis == 0 ? POLL_MILLIS : Math.min(POLL_MILLIS, expiresInMillis + 1);
        return call.waitFor(watch.woken(), Math.min(patienceNanos, TimeUnit.MILLISECONDS.toNanos(millis)))
                .then(woken -> Flow.of(false));
    }

    private Flow<Optional<Claim.Turn>> asked() {
        if (grant.token() > 0) {
            return Flow.of(Optional.of(grant));
        }
        if (!claim.terms.waits()) {
            // It took no place in line, so the store has nothing to forget.
            queues.leave(claim);
            return BUSY;
        }
        return call.await(releases.release(claim)).handle(left -> BUSY, Flow::failed);
    }

    /** The store may have granted the lock, in a hand-off or a reply that was lost, so the claim is always released. */
    private Flow<Optional<Claim.Turn>> giveUp(Flow<?> leading, Throwable failure) {
        if (failure instanceof RedisUnavailableException) {
            queues.noteOutage(claim.key, failure);
        }
        return leading.always(() -> call.await(releases.release(claim))).then(left -> Flow.failed(explain(failure)));
    }

    private Throwable explain(Throwable failure) {
        return failure instanceof RedisUnavailableException
                ? new LockUnavailableException(
                        "Redis could not grant the lock '" + claim.terms.name() + "', so the method did not run.",
                        failure)
                : failure;
    }
}

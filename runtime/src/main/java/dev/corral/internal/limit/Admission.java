package dev.corral.internal.limit;

import static java.util.concurrent.TimeUnit.MICROSECONDS;

import dev.corral.RateLimitExceededException;
import dev.corral.RedisUnavailableException;
import dev.corral.internal.call.Call;
import dev.corral.internal.call.Flow;
import dev.corral.internal.call.Services;
import dev.corral.internal.support.InFlight;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Gets a call its permits, waiting for them where its limits allow. */
final class Admission {
    /** Why a call may not run, and the limit that it would wait longest for. */
    record Refusal(Limit limit, RateLimitExceededException exception) {}

    private final LimitStore store;
    private final RecentRefusals recent;
    private final Outages outages;
    private final InFlight inFlight;

    Admission(Services services, LimitStore store) {
        this.store = store;
        this.recent = new RecentRefusals(services.background());
        this.outages = new Outages(services.background());
        this.inFlight = services.inFlight();
    }

    /** Null once the call has its permits. */
    Flow<@Nullable Refusal> admit(Claim claim, Call call) {
        if (claim.demands().isEmpty()) {
            return Flow.<@Nullable Refusal>of(null);
        }
        Attempt attempt = new Attempt(claim, call);
        return Flow.until(attempt::round).<@Nullable Refusal>then(over -> Flow.<@Nullable Refusal>of(attempt.refusal));
    }

    /** One call's rounds of asking and waiting. A round gives true when the call is decided. */
    private final class Attempt {
        private final Claim claim;
        private final Call call;
        private final long startNanos = System.nanoTime();
        private @Nullable Refusal refusal;

        Attempt(Claim claim, Call call) {
            this.claim = claim;
            this.call = call;
        }

        Flow<Boolean> round() {
            long askedNanos = System.nanoTime();
            Verdict known = recent.recall(claim.demands(), askedNanos);
            if (known != null) {
                return follow(known, null);
            }
            return call.await(store.take(claim.demands()))
                    .handle(verdict -> answered(verdict, askedNanos), this::failed);
        }

        private Flow<Boolean> answered(Verdict verdict, long askedNanos) {
            if (!verdict.admitted()) {
                recent.remember(claim.demands(), verdict, askedNanos);
            }
            return follow(verdict, null);
        }

        /** A wrong password or a denied command stays an error: it must not turn the limit off. */
        private Flow<Boolean> failed(Throwable failure) {
            return failure instanceof RedisUnavailableException
                    ? follow(outages.decide(claim, failure), failure)
                    : Flow.failed(failure);
        }

        private Flow<Boolean> follow(Verdict verdict, @Nullable Throwable outage) {
            if (verdict.admitted()) {
                claim.limits().forEach(limit -> limit.meters.admitted().run());
                return Flow.done();
            }
            Limit slowest = claim.limits().get(verdict.slowest());
            long waitMicros = verdict.waitMicros(verdict.slowest());
            if (worthWaiting(verdict)) {
                return pause(slowest, MICROSECONDS.toNanos(waitMicros));
            }
            slowest.meters.refused().run();
            refusal = new Refusal(slowest, slowest.refusal(waitMicros, outage));
            return Flow.done();
        }

        /** Whether each limit that lacks permits will have them within its own {@code maxWait}. */
        private boolean worthWaiting(Verdict verdict) {
            for (int i = 0; i < claim.limits().size(); i++) {
                long waitNanos = MICROSECONDS.toNanos(verdict.waitMicros(i));
                long spareNanos = claim.limits().get(i).maxWaitNanos - waitNanos;
                if (waitNanos > 0 && (spareNanos < 0 || System.nanoTime() - startNanos > spareNanos)) {
                    return false;
                }
            }
            return true;
        }

        /** Counts as work in flight, because shutdown stops the timer that a waiting future needs. */
        private Flow<Boolean> pause(Limit limit, long nanos) {
            long fromNanos = System.nanoTime();
            inFlight.enter();
            Flow.Work<Boolean> woken = () -> {
                inFlight.exit();
                limit.meters.waited().accept(System.nanoTime() - fromNanos);
                return Flow.done();
            };
            return call.waitFor(new CompletableFuture<>(), nanos).always(woken);
        }
    }
}

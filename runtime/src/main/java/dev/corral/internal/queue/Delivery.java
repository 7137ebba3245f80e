package dev.corral.internal.queue;

import dev.corral.internal.call.Call;
import dev.corral.internal.call.Flow;
import dev.corral.internal.call.Services;
import dev.corral.internal.queue.QueueStore.Ending;
import dev.corral.internal.queue.QueueStore.Job;
import dev.corral.internal.queue.QueueStore.Outcome;
import dev.corral.internal.support.LeaseRenewer.Lease;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.core.NestedExceptionUtils;

/** Runs one job, and decides what becomes of it. */
record Delivery(
        QueueSettings queue,
        Services services,
        QueueStore store,
        QueueReport report,
        CommitGuard guard,
        Map<String, Route> routes) {
    private static final int LONGEST_ERROR = 1_000;
    private static final long UNKNOWN_PAUSE_MILLIS = 500;

    /** Never throws. The job was taken no earlier than {@code takenNanos}. */
    Outcome run(Job job, long takenNanos) {
        Route route = job.call().readable() ? routes.get(job.call().method()) : null;
        if (route == null) {
            return new Outcome(
                    job,
                    Ending.UNKNOWN,
                    UNKNOWN_PAUSE_MILLIS,
                    "No running JVM has this method with these parameter types, in format "
                            + job.call().format() + ".");
        }
        if (job.tries() > queue.tries()) {
            // Tries count as they begin, so that a call which kills its JVM is given up on too.
            return new Outcome(job, Ending.DEAD, 0, "The worker of the last try died, or lost its lease.");
        }
        Throwable failure = attempt(route, job, takenNanos);
        if (failure == null) {
            report.completed.run();
            return new Outcome(job, Ending.DONE, 0, "");
        }
        report.failed(job, failure);
        return new Outcome(
                job,
                job.tries() < queue.tries() ? Ending.RETRY : Ending.DEAD,
                queue.pauseMillis(job.tries()),
                describe(failure));
    }

    private @Nullable Throwable attempt(Route route, Job job, long takenNanos) {
        Lease lease = services.leases().keep(queue.lease(), takenNanos, () -> store.renew(queue, job));
        Runnable unguard = guard.guard(lease);
        // Inside a call of this runtime, so that an object that is no bean uses this runtime and not the newest.
        Call call = Call.byHand(services, none -> {
            route.run(job.call());
            return null;
        });
        String tenant = job.call().tenant();
        try {
            Flow<@Nullable Object> result = services.keys().callAs(tenant.isEmpty() ? null : tenant, call::proceed);
            result.get();
            return null;
        } catch (Throwable failure) {
            return failure;
        } finally {
            unguard.run();
            lease.stop();
        }
    }

    private static String describe(Throwable failure) {
        Throwable root = NestedExceptionUtils.getRootCause(failure);
        String text = root == null ? failure.toString() : failure + "; caused by " + root;
        return text.substring(0, Math.min(text.length(), LONGEST_ERROR));
    }
}

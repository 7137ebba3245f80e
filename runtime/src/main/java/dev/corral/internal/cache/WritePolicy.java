package dev.corral.internal.cache;

import dev.corral.internal.call.Call;
import dev.corral.internal.call.Flow;
import dev.corral.internal.call.Policy;
import dev.corral.internal.call.Step;
import dev.corral.internal.tx.Transactions;
import dev.corral.internal.tx.Tx;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Applies one method's {@code @Evict} and {@code @WriteThrough} annotations. */
final class WritePolicy implements Policy<WritePlan> {
    private final Parts parts;
    private final WriteRules rules;

    WritePolicy(Parts parts, WriteRules rules) {
        this.parts = parts;
        this.rules = rules;
    }

    @Override
    public WritePlan read(Call call) {
        return rules.plan(call);
    }

    @Override
    public Flow<@Nullable Object> run(WritePlan plan, Call call, Step next) {
        parts.services().inFlight().enter();
        return Flow.attempt(() -> new Write(plan, call).run(next)).always(() -> {
            parts.services().inFlight().exit();
            return Flow.done();
        });
    }

    /** One call of the method. */
    private final class Write {
        private final WritePlan plan;
        private final Call call;
        private final Transactions transactions = parts.services().transactions();
        private final @Nullable Tx tx = transactions.current();
        private final int suspensions = tx == null ? 0 : tx.suspensions();
        private final long token = CacheStore.newId();
        private final List<Runnable> receipts = new ArrayList<>();
        private @Nullable Long sinceNanos;
        private boolean committedMeanwhile;

        Write(WritePlan plan, Call call) {
            this.plan = plan;
            this.call = call;
        }

        Flow<@Nullable Object> run(Step next) {
            // Cached calls inside the method must see its write, not the entry that is about to go.
            Set<String> keys = new HashSet<>();
            plan.atWorst().forEach(change -> keys.add(change.eviction().key()));
            call.worksOn(keys);
            if (tx != null) {
                tx.writes();
            }
            return parts.writes()
                    .evict(call, plan.before())
                    .then(evicted -> reserve())
                    .then(reserved -> {
                        long commits = transactions.commits();
                        long doubts = transactions.doubts();
                        Flow<@Nullable Object> result =
                                parts.writes().journalling.around(plan, receipts, () -> next.run(call));
                        committedMeanwhile = transactions.commits() != commits;
                        if (transactions.doubts() != doubts) {
                            // It may return what it then rolled back.
                            sinceNanos = null;
                        }
                        return result.handle(this::succeeded, this::failed);
                    });
        }

        private Flow<Boolean> reserve() {
            if (rules.writesThrough()) {
                sinceNanos = transactions.exposure().writeSinceNanos();
            }
            return Batch.<Slot, @Nullable Object>send(
                    call,
                    parts.store(),
                    plan.written(),
                    slot -> parts.store().reserve(slot, token),
                    (slot, done) -> {},
                    (slot, willEvictInstead) -> {});
        }

        private Flow<@Nullable Object> succeeded(@Nullable Object result) {
            List<Change> changes;
            try {
                changes = rules.changes(plan, call, result, token, call.substituted() ? null : sinceNanos);
            } catch (RuntimeException noKey) {
                // The write is done, so it must not fail now; and what it made stale must still go.
                rules.reportNoKey(noKey);
                changes = plan.atWorst();
            }
            return submit(changes).then(done -> Flow.of(result));
        }

        /** A method that throws may still have written: its own transaction committed, or its caller's will. */
        private Flow<@Nullable Object> failed(Throwable failure) {
            return (tx != null || committedMeanwhile ? submit(plan.atWorst()) : Flow.done())
                    .then(done -> Flow.failed(failure));
        }

        private Flow<Boolean> submit(List<Change> changes) {
            // Work in a transaction of its own, or on another thread, stands even if the caller's rolls back.
            boolean independent = tx != null && (tx.suspensions() != suspensions || call.returnsFuture());
            Flow<Boolean> first = independent
                    ? parts.writes().evict(call, changes)
                    : parts.writes().submit(call, tx, changes);
            return first.then(acknowledged -> {
                if (acknowledged) {
                    receipts.forEach(Runnable::run);
                }
                return independent ? parts.writes().submit(call, tx, changes) : Flow.done();
            });
        }
    }
}

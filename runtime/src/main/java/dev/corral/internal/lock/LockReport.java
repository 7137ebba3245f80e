package dev.corral.internal.lock;

import dev.corral.internal.support.Metrics;
import dev.corral.internal.support.QuietLog;
import java.util.function.LongConsumer;

/** The meters and the warnings of one lock name. Keys stay out of both, since they may hold personal data. */
final class LockReport {
    private final String name;
    private final LongConsumer waits;
    private final LongConsumer holds;
    private final Runnable busy;
    private final Runnable unavailable;
    private final Runnable losses;
    private final QuietLog lossLog = new QuietLog(Locks.class);

    LockReport(String name, Metrics metrics) {
        this.name = name;
        this.waits = metrics.timer("corral.lock.waits", "name", name);
        this.holds = metrics.timer("corral.lock.holds", "name", name);
        this.busy = metrics.counter("corral.lock.refusals", "name", name, "reason", "held");
        this.unavailable = metrics.counter("corral.lock.refusals", "name", name, "reason", "unavailable");
        this.losses = metrics.counter("corral.lock.losses", "name", name);
    }

    void granted(long waitedNanos) {
        waits.accept(waitedNanos);
    }

    void released(long heldNanos) {
        holds.accept(heldNanos);
    }

    void refused(boolean outage) {
        (outage ? unavailable : busy).run();
    }

    void lost(String reason) {
        losses.run();
        lossLog.warn("The lock '{}' was lost while in use: {}. Another caller may have held it too.", name, reason);
    }
}

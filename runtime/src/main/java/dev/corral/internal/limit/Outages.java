package dev.corral.internal.limit;

import dev.corral.annotations.WhenDown;
import dev.corral.internal.support.Background;
import dev.corral.internal.support.QuietLog;
import java.util.ArrayList;
import java.util.List;

/** Decides calls without Redis, as each limit's {@code whenDown} says. */
final class Outages {
    /** Nobody knows when Redis will be back, so this is only when to ask again. */
    private static final long DENIED_MICROS = 1_000_000;

    private final QuietLog log = new QuietLog(Outages.class);
    private final LocalBudgets standIns;

    Outages(Background background) {
        this.standIns = new LocalBudgets(background);
    }

    Verdict decide(Claim claim, Throwable outage) {
        log.warn("Rate limits follow their whenDown setting: {}", String.valueOf(outage.getMessage()));
        long[] waits = new long[claim.limits().size()];
        List<Integer> local = new ArrayList<>();
        for (int i = 0; i < waits.length; i++) {
            Limit limit = claim.limits().get(i);
            limit.meters.degraded().run();
            if (limit.whenDown == WhenDown.DENY) {
                waits[i] = DENIED_MICROS;
            } else if (limit.whenDown == WhenDown.LOCAL) {
                local.add(i);
            }
        }
        if (Verdict.of(waits).admitted()) {
            Verdict alone =
                    standIns.take(local.stream().map(claim.demands()::get).toList());
            for (int i = 0; i < local.size(); i++) {
                waits[local.get(i)] = alone.waitMicros(i);
            }
        }
        return Verdict.of(waits);
    }
}

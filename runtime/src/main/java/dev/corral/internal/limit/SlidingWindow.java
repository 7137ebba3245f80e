package dev.corral.internal.limit;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * A log of admissions in which those of one fiftieth of the period share an entry, dated by the latest of them. A
 * permit so comes back never early and at most 2% late, and the log stays near 50 entries whatever the limit.
 */
final class SlidingWindow implements Budget {
    private static final int SLICES = 50;

    private record Entry(long at, long permits) {}

    private final Rule rule;
    private final Deque<Entry> log = new ArrayDeque<>(1);
    private long used;

    SlidingWindow(Rule rule) {
        this.rule = rule;
    }

    @Override
    public long waitFor(long cost, long now) {
        while (!log.isEmpty() && log.getFirst().at() + rule.perMicros() <= now) {
            used -= log.removeFirst().permits();
        }
        long missing = cost - (rule.limit() - used);
        long wait = 0;
        for (Entry entry : log) {
            if (missing <= 0) {
                break;
            }
            missing -= entry.permits();
            wait = entry.at() + rule.perMicros() - now;
        }
        return wait;
    }

    @Override
    public void spend(long cost, long now) {
        long slice = rule.perMicros() / SLICES;
        boolean shared = !log.isEmpty() && log.getLast().at() / slice == now / slice;
        log.addLast(new Entry(now, shared ? log.removeLast().permits() + cost : cost));
        used += cost;
    }

    @Override
    public long fullAt() {
        return log.isEmpty() ? 0 : log.getLast().at() + rule.perMicros();
    }
}

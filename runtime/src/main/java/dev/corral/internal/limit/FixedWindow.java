package dev.corral.internal.limit;

/** A count that starts again at each multiple of the period since 1970. */
final class FixedWindow implements Budget {
    private final Rule rule;
    private long used;
    private long endsAt;

    FixedWindow(Rule rule) {
        this.rule = rule;
    }

    @Override
    public long waitFor(long cost, long now) {
        if (endsAt <= now) {
            used = 0;
            endsAt = now - now % rule.perMicros() + rule.perMicros();
        }
        return cost <= rule.limit() - used ? 0 : endsAt - now;
    }

    @Override
    public void spend(long cost, long now) {
        used += cost;
    }

    @Override
    public long fullAt() {
        return endsAt;
    }
}

package dev.corral.internal.limit;

/** Tokens that flow in at a steady rate, up to the capacity. */
final class TokenBucket implements Budget {
    /** About thirty years, which keeps sums of times exact. */
    private static final double LONGEST_MICROS = 1e15;

    private final Rule rule;
    private double tokens;
    private long countedAt;

    TokenBucket(Rule rule, long now) {
        this.rule = rule;
        this.tokens = (double) rule.capacity();
        this.countedAt = now;
    }

    @Override
    public long waitFor(long cost, long now) {
        double held = tokensAt(now);
        return held >= (double) cost ? 0 : timeToGain((double) cost - held);
    }

    @Override
    public void spend(long cost, long now) {
        tokens = tokensAt(now) - (double) cost;
        countedAt = now;
    }

    @Override
    public long fullAt() {
        return countedAt + timeToGain((double) rule.capacity() - tokens);
    }

    private double tokensAt(long now) {
        double gained = (double) (now - countedAt) * (double) rule.limit() / (double) rule.perMicros();
        return Math.min((double) rule.capacity(), tokens + gained);
    }

    /** One microsecond is added, so that rounding never leaves a caller just short. */
    private long timeToGain(double more) {
        return (long) Math.min(LONGEST_MICROS, Math.ceil(more * (double) rule.perMicros() / (double) rule.limit()) + 1);
    }
}

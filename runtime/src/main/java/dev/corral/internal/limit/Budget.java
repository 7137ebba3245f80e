package dev.corral.internal.limit;

/**
 * The permits of one key in this JVM. The scripts under {@code lua/limit} count in the same way.
 * Times are microseconds.
 */
interface Budget {
    /** A budget that nobody has used. */
    static Budget full(Rule rule, long now) {
        return switch (rule.algorithm()) {
            case SLIDING_WINDOW -> new SlidingWindow(rule);
            case FIXED_WINDOW -> new FixedWindow(rule);
            case TOKEN_BUCKET -> new TokenBucket(rule, now);
        };
    }

    /** How long until the cost fits; zero if it does now. */
    long waitFor(long cost, long now);

    /** Takes a cost that {@link #waitFor} has just found room for. */
    void spend(long cost, long now);

    /** When the budget is full again, and can be forgotten. */
    long fullAt();
}

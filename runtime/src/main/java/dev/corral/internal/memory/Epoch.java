package dev.corral.internal.memory;

/**
 * The epoch of a cache or tag, or all those of one entry.
 *
 * @param evictedAt in nanoseconds since the store started
 */
record Epoch(long id, long evictedAt) {
    static final long NEVER = Long.MIN_VALUE / 2;

    /** Both as one, which changes when either does. */
    Epoch and(Epoch other) {
        return new Epoch(id + other.id, Math.max(evictedAt, other.evictedAt));
    }
}

package dev.corral.internal.cache;

/**
 * Notices that a cache is cold. A claim finds a stored value as a read does, only at more cost to the store, so while
 * nearly every call misses, the read before it is a wasted round trip.
 */
final class MissStreak {
    private static final int LONG = 8;

    // A hint: a lost update only changes which command goes first.
    private volatile int misses;

    boolean isLong() {
        return misses >= LONG;
    }

    void extend() {
        int before = misses;
        if (before < LONG) {
            misses = before + 1;
        }
    }

    void end() {
        if (misses != 0) {
            misses = 0;
        }
    }
}

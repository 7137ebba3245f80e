package dev.corral.internal.cache;

/**
 * A value as a store found it. An empty payload stands for null.
 *
 * @param version tells this value from the one that replaces it
 * @param freshMicros how much longer it is fresh; zero or less once stale
 * @param loadMicros how long its load took
 * @param refreshable false while a refresh runs, or backs off
 */
@SuppressWarnings("ArrayRecordComponent") // A view of the reply, which nobody changes or compares.
public record Entry(
        byte[] bytes, int offset, int length, long version, long freshMicros, long loadMicros, boolean refreshable) {
    public boolean fresh() {
        return freshMicros > 0;
    }
}

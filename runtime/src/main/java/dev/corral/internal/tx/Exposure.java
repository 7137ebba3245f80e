package dev.corral.internal.tx;

import org.jspecify.annotations.Nullable;

/**
 * What a load on this thread may see of the database.
 *
 * @param tx the transaction that it is part of
 * @param sinceNanos the {@link System#nanoTime} of the oldest state that it may read; null when it will look afresh
 * @param unsafe whether it may read state of unknown age, or changes that no transaction will vouch for
 * @param connected whether the thread holds a database connection
 */
public record Exposure(@Nullable Tx tx, @Nullable Long sinceNanos, boolean unsafe, boolean connected) {
    /** The oldest state that a write which begins now may build on; null when that is unknown. */
    public @Nullable Long writeSinceNanos() {
        if (unsafe) {
            return null;
        }
        return sinceNanos == null ? Long.valueOf(System.nanoTime()) : sinceNanos;
    }
}

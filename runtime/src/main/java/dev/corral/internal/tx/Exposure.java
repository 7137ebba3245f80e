package dev.corral.internal.tx;

/**
 * What a load on this thread may see of the database.
 *
 * @param sinceNanos the {@link System#nanoTime} of the oldest state that it may read
 * @param unsafe whether it may read state of unknown age, or changes that no transaction will vouch for
 * @param connected whether the thread holds a database connection
 */
public record Exposure(long sinceNanos, boolean unsafe, boolean connected) {}

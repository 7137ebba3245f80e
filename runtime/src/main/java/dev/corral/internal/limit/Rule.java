package dev.corral.internal.limit;

import dev.corral.annotations.Algorithm;

/**
 * How the permits of one limit are counted.
 *
 * @param limit permits per period
 * @param capacity the most that one moment can admit: a token bucket's burst, and otherwise the limit
 */
public record Rule(Algorithm algorithm, long limit, long perMicros, long capacity) {
    /** Lua counts in doubles, which are exact up to here. */
    static final long MOST_PERMITS = 1L << 53;
}

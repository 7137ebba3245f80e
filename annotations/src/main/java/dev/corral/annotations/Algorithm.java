package dev.corral.annotations;

/** How a {@link RateLimited} method counts permits. */
public enum Algorithm {
    /** At most the limit in any span of the period. */
    SLIDING_WINDOW,
    /** At most the limit in each window; up to twice that across a window's edge. */
    FIXED_WINDOW,
    /** A steady refill, with bursts up to {@link RateLimited#burst}. */
    TOKEN_BUCKET
}

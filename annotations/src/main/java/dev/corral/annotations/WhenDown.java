package dev.corral.annotations;

/** What a {@link RateLimited} method does without Redis. */
public enum WhenDown {
    /** Each JVM enforces the limit alone. */
    LOCAL,
    /** Every call is admitted. */
    ALLOW,
    /** Every call is refused. */
    DENY
}

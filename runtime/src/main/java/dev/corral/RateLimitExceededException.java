package dev.corral;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The method did not run: a rate limit refused the call. It has no stack trace, so that a flood stays cheap. */
public final class RateLimitExceededException extends CorralException {
    private static final long serialVersionUID = 1L;

    private final Duration retryAfter;

    public RateLimitExceededException(String message, Duration retryAfter, @Nullable Throwable cause) {
        super(message, cause, false);
        this.retryAfter = retryAfter;
    }

    /** When the same call would be admitted, if nobody else takes the permits first. */
    public Duration retryAfter() {
        return retryAfter;
    }
}

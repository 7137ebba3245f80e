package dev.corral;

import org.jspecify.annotations.Nullable;

/** The base of every exception that Corral throws. */
public class CorralException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public CorralException(String message) {
        super(message);
    }

    public CorralException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    /** For an expected outcome under load, where a stack trace would cost more than the call. */
    CorralException(String message, @Nullable Throwable cause, boolean stackTrace) {
        super(message, cause, true, stackTrace);
    }
}

package dev.corral;

import org.jspecify.annotations.Nullable;

/** The method did not run: the lock stayed held, or Redis could not grant it, which the cause then says. */
public final class LockUnavailableException extends CorralException {
    private static final long serialVersionUID = 1L;

    public LockUnavailableException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}

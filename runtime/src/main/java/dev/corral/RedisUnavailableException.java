package dev.corral;

import org.jspecify.annotations.Nullable;

/** Redis is unreachable, slow, full or failing over. A command that ends in this may still have run. */
public final class RedisUnavailableException extends CorralException {
    private static final long serialVersionUID = 1L;

    public RedisUnavailableException(String message, @Nullable Throwable cause) {
        super(message, cause, false);
    }
}

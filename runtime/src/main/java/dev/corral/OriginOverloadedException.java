package dev.corral;

/** The method did not run: Redis is down, and the cache already has as many loads running as it may. */
public final class OriginOverloadedException extends CorralException {
    private static final long serialVersionUID = 1L;

    public OriginOverloadedException(String message) {
        super(message);
    }
}

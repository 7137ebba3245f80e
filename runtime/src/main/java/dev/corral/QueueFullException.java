package dev.corral;

/** A {@code @WriteBehind} call was not queued, because its queue is at its bound. */
public final class QueueFullException extends CorralException {
    private static final long serialVersionUID = 1L;

    public QueueFullException(String message) {
        super(message, null, false);
    }
}

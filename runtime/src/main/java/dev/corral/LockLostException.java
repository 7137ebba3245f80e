package dev.corral;

/** The holder lost its lock while the method ran, so another caller may have held it too. */
public final class LockLostException extends CorralException {
    private static final long serialVersionUID = 1L;

    public LockLostException(String message) {
        super(message);
    }
}

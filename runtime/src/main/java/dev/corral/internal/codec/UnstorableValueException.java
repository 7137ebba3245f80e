package dev.corral.internal.codec;

/** A value would not come back equal. The message names the path to the cause, and never holds a value. */
public final class UnstorableValueException extends Exception {
    private static final long serialVersionUID = 1L;

    UnstorableValueException(String message) {
        super(message);
    }
}

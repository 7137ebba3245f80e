package dev.corral.internal.codec;

/** Stored bytes are not a value of the expected type. The message never holds any of them. */
public final class CorruptValueException extends Exception {
    private static final long serialVersionUID = 1L;

    CorruptValueException(String message) {
        super(message);
    }
}

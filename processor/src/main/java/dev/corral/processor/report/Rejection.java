package dev.corral.processor.report;

/** Ends the reading of one template, type or reference with a diagnostic. The catcher knows the place. */
public final class Rejection extends Exception {
    private static final long serialVersionUID = 1;

    public Rejection(Message message, Object... arguments) {
        super(message.format(arguments), null, false, false);
    }
}

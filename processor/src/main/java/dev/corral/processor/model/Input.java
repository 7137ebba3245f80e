package dev.corral.processor.model;

/**
 * Something that a call offers to a template or to a method that an annotation names.
 *
 * @param position the parameter's position, for parameters and elements
 */
public record Input(Origin origin, String name, JavaType type, int position) {

    public enum Origin {
        PARAMETER,
        /** One element of the {@code each} parameter. */
        ELEMENT,
        RESULT,
        /** The result without its {@code Optional}. */
        UNWRAPPED_RESULT,
        /** The principal, client address or locale. */
        AMBIENT,
        METHOD,
        STATIC_METHOD,
        /** The object that is being written, which is not null. */
        SELF
    }

    public boolean callsMethod() {
        return origin == Origin.METHOD || origin == Origin.STATIC_METHOD;
    }
}

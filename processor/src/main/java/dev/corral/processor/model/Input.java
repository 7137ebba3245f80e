package dev.corral.processor.model;

import java.util.List;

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

    /** Its place among the inputs of one builder, or -1. There, origin and name tell inputs apart. */
    public int indexIn(List<Input> inputs) {
        for (int i = 0; i < inputs.size(); i++) {
            if (inputs.get(i).origin == origin && inputs.get(i).name.equals(name)) {
                return i;
            }
        }
        return -1;
    }

    /** Parameters come in the method's order, and before all other inputs. */
    boolean precedes(Input other) {
        return position >= 0 && (other.position < 0 || position < other.position);
    }
}

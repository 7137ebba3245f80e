package dev.corral.processor.model;

/**
 * How values of one type are written into keys.
 *
 * @param shape equal for types whose equal values give equal texts, such as {@code long} and {@code Long}
 * @param layout the name of the {@link Layout}, for a {@link Form#GROUP}
 */
public record KeyType(Form form, JavaType type, String shape, String layout) {

    public enum Form {
        STRING,
        /** A primitive whole number. */
        WHOLE,
        BOXED_WHOLE,
        /** Has a {@code KeyText.text} overload. */
        DIRECT,
        /** Has one once it is unboxed. */
        BOXED,
        PRINTED,
        /** A constant of an enum that is known only at run time. */
        ANY_ENUM,
        GROUP
    }
}

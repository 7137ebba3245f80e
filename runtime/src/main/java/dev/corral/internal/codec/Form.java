package dev.corral.internal.codec;

/** How the values of one declared type are written as JSON and read back. Nulls are left to the caller. */
interface Form {
    /** Writes one JSON value, or throws a {@link Refusal} if it would not come back equal. */
    void write(Object value, Writing out);

    /** Reads the JSON value that starts at the current token, and stops on its last token. */
    Object read(Reading in);
}

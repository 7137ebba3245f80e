package dev.corral.processor.model;

import java.util.List;

/** One piece of a checked template. */
public sealed interface KeyPart {
    record Text(String text) implements KeyPart {}

    record Value(Input input, Projection projection, boolean hashed, boolean hashTag) implements KeyPart {}

    /** Adds no text, but makes the key incomplete when the object is of a subclass with more state. */
    record Guard(Input input, List<String> accessors, JavaType known) implements KeyPart {}
}

package dev.corral.processor.model;

import java.util.List;

/** One piece of a checked template. */
public sealed interface KeyPart {
    record Text(String text) implements KeyPart {}

    /** A piece that reads an input. */
    sealed interface Reading extends KeyPart {
        Input input();
    }

    record Value(Input input, Projection projection, boolean hashed, boolean hashTag) implements Reading {}

    /** Adds no text, but makes the key incomplete when the object is of a subclass with more state. */
    record Guard(Input input, List<String> accessors, JavaType known) implements Reading {}
}

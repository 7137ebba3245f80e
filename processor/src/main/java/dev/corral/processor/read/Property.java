package dev.corral.processor.read;

import javax.lang.model.element.Element;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * Something that a template can read from an object.
 *
 * @param accessor source text such as {@code getId()}; null when generated code cannot read it
 * @param field the field that holds it; null when a getter derives it
 * @param state whether objects that differ in it are different inputs
 */
public record Property(
        String name,
        TypeMirror type,
        @Nullable String accessor,
        @Nullable Element field,
        boolean state) {}

package dev.corral.processor.model;

import java.util.List;

/** How a value that holds others is written. Layouts refer to each other by name, because types can be recursive. */
public sealed interface Layout {
    record Items(Projection element) implements Layout {}

    record Array(Projection element) implements Layout {}

    record Maybe(String getter, Projection element) implements Layout {}

    record Entries(Projection key, Projection value) implements Layout {}

    /** A record, a bean, or a type with a template of its own. */
    record Fields(List<KeyPart> parts, boolean recursive) implements Layout {}

    /** A sealed type. */
    record Choice(List<Case> cases, boolean recursive) implements Layout {}

    record Case(String label, JavaType type, Projection value) {}

    /** Spring Data's {@code Pageable}. */
    record Paging(KeyType sort) implements Layout {}

    /** Spring Data's {@code Sort}. */
    record Sorting() implements Layout {}
}

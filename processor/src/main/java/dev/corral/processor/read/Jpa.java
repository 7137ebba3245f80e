package dev.corral.processor.read;

import java.util.Set;
import javax.lang.model.element.Element;

/** Reads JPA's mapping annotations by name, so that the processor needs no JPA. */
public final class Jpa {
    private static final Set<String> ASSOCIATIONS = Set.of("OneToMany", "ManyToMany", "ElementCollection", "ManyToOne", "OneToOne");

    private Jpa() {}

    /** Whether a field or getter maps an association that is fetched lazily, by its own word or by default. */
    public static boolean isLazy(Element member) {
        return Annotation.on(member).stream()
                .anyMatch(annotation -> (annotation.type().startsWith("jakarta.persistence.") || annotation.type().startsWith("javax.persistence."))
                        && ASSOCIATIONS.contains(annotation.label().substring(1))
                        && annotation.value("fetch").equals("LAZY"));
    }
}

package dev.corral.processor.read;

import java.util.Set;
import javax.lang.model.element.Element;

/** Reads JPA's mapping annotations by name, so that the processor needs no JPA. */
public final class Jpa {
    private static final Set<String> LAZY_BY_DEFAULT = Set.of("@OneToMany", "@ManyToMany", "@ElementCollection");
    private static final Set<String> EAGER_BY_DEFAULT = Set.of("@ManyToOne", "@OneToOne");

    private Jpa() {}

    /** Whether a field or getter maps an association that is fetched lazily, by its own word or by default. */
    public static boolean isLazy(Element member) {
        for (Annotation annotation : Annotation.on(member)) {
            boolean byDefault = LAZY_BY_DEFAULT.contains(annotation.label());
            if (annotation.type().startsWith("jakarta.persistence.")
                    && (byDefault || EAGER_BY_DEFAULT.contains(annotation.label()))) {
                return annotation.states("fetch") ? annotation.string("fetch").equals("LAZY") : byDefault;
            }
        }
        return false;
    }
}

package dev.corral.processor.read;

import java.util.List;
import java.util.Locale;

/**
 * The lazy associations that a Spring Data query method says it loads.
 *
 * @param unknown whether it fetches in a way that only the JPA provider can read,
 *     so that the runtime must judge each value
 */
public record FetchPlan(List<String> paths, boolean unknown) {
    public static final FetchPlan NOTHING = new FetchPlan(List.of(), false);

    private static final String REPOSITORY = "org.springframework.data.jpa.repository.";

    public static FetchPlan of(AnnotatedMethod method) {
        FetchPlan plan = NOTHING;
        for (Annotation annotation : method.annotations()) {
            if (annotation.type().equals(REPOSITORY + "EntityGraph") && annotation.isResolved()) {
                List<String> paths = annotation.strings("attributePaths");
                plan = new FetchPlan(paths, plan.unknown() || paths.isEmpty());
            } else if (annotation.type().equals(REPOSITORY + "Query")
                    && annotation.isResolved()
                    && annotation.string("value").toLowerCase(Locale.ROOT).matches("(?s).*\\bjoin\\s+fetch\\b.*")) {
                plan = new FetchPlan(plan.paths(), true);
            }
        }
        return plan;
    }

    /** Whether the association at this dotted path is loaded, for itself or on the way to another. */
    public boolean loads(String association) {
        return unknown
                || paths.stream().anyMatch(path -> path.equals(association) || path.startsWith(association + "."));
    }
}

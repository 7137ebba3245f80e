package dev.corral.processor.report;

import dev.corral.generated.Names;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.TreeSet;
import javax.annotation.processing.Messager;
import javax.tools.Diagnostic;

/** Gathers the findings for one class. They are printed only once the class is known to be complete. */
public final class Report {
    private static final int MOST_CHOICES = 12;

    private record Finding(Diagnostic.Kind kind, String text, Place place) {}

    private final Set<Finding> findings = new LinkedHashSet<>();

    /** The nearest of the known names, or else all of them. */
    public static String suggest(String name, Collection<String> known) {
        Set<String> sorted = new TreeSet<>(known);
        return Names.suggestion(name, sorted)
                .orElseGet(() -> sorted.isEmpty() || sorted.size() > MOST_CHOICES
                        ? "Check the name."
                        : "Use one of: " + String.join(", ", sorted) + ".");
    }

    public void add(Place place, Message message, Object... arguments) {
        findings.add(new Finding(
                message.isWarning() ? Diagnostic.Kind.WARNING : Diagnostic.Kind.ERROR,
                message.format(arguments),
                place));
    }

    public void add(Place place, Rejection rejection) {
        findings.add(new Finding(Diagnostic.Kind.ERROR, String.valueOf(rejection.getMessage()), place));
    }

    public boolean hasErrors() {
        return findings.stream().anyMatch(finding -> finding.kind() == Diagnostic.Kind.ERROR);
    }

    public void print(Messager messager) {
        for (Finding finding : findings) {
            Place place = finding.place();
            messager.printMessage(finding.kind(), finding.text(), place.element(), place.annotation(), place.value());
        }
    }
}

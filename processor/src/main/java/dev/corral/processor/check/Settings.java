package dev.corral.processor.check;

import dev.corral.generated.Durations;
import dev.corral.processor.read.Annotation;
import dev.corral.processor.report.Message;
import dev.corral.processor.report.Place;
import dev.corral.processor.report.Report;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Pattern;

/** Checks names and durations. */
final class Settings {
    private static final Pattern ILLEGAL = Pattern.compile("[^A-Za-z0-9._-]+");

    private final Report report;

    Settings(Report report) {
        this.report = report;
    }

    String name(Annotation annotation) {
        String name = annotation.string("name");
        requireLegal(name, annotation.place("name"));
        return name;
    }

    boolean requireLegal(String name, Place place) {
        boolean legal = !name.isEmpty() && !ILLEGAL.matcher(name).find();
        if (name.contains("${")) {
            report.add(place, Message.CONFIGURED_NAME, name);
        } else if (!legal) {
            String spelling = ILLEGAL.matcher(name).replaceAll(".").replaceAll("^\\.+|\\.+$", "");
            report.add(place, Message.BAD_NAME, name, spelling.isEmpty() ? "order.detail" : spelling);
        }
        return legal;
    }

    /** Empty when it is wrong, or is left out and has no default. */
    Optional<Duration> duration(Annotation annotation, String attribute) {
        String text = annotation.string(attribute);
        if (text.isEmpty() && annotation.isOptional(attribute)) {
            return Optional.empty();
        }
        if (text.contains("${")) {
            report.add(annotation.place(attribute), Message.CONFIGURED_DURATION, attribute);
            return Optional.empty();
        }
        try {
            return Optional.of(Durations.parse(text));
        } catch (IllegalArgumentException e) {
            report.add(annotation.place(attribute), Message.BAD_DURATION, attribute, String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }

    Optional<Duration> positive(Annotation annotation, String attribute) {
        Optional<Duration> duration = duration(annotation, attribute);
        if (duration.filter(Duration::isZero).isPresent()) {
            report.add(annotation.place(attribute), Message.ZERO_DURATION, attribute);
            return Optional.empty();
        }
        return duration;
    }

    /** Reports the first attribute when both are valid and it is the longer. */
    void requireAtMost(Annotation annotation, String attribute, String bound) {
        Optional<Duration> limit = duration(annotation, bound).filter(duration -> !duration.isZero());
        if (limit.isPresent()
                && duration(annotation, attribute)
                        .filter(duration -> duration.compareTo(limit.get()) > 0)
                        .isPresent()) {
            report.add(
                    annotation.place(attribute),
                    Message.CONTRADICTION,
                    stated(annotation, attribute),
                    stated(annotation, bound),
                    "Make it at most that long");
        }
    }

    private static String stated(Annotation annotation, String attribute) {
        return attribute + " = \"" + annotation.string(attribute) + "\"";
    }
}

package dev.corral.generated;

import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The one reading of a duration, in annotations and in configuration alike. */
public final class Durations {
    /** Keeps every sum of durations exact in Lua's doubles and in nanoseconds. */
    private static final Duration LONGEST = Duration.ofDays(3650);

    private static final Pattern SHORT = Pattern.compile("(\\d{1,12})\\s*(ms|s|m|h|d)");
    private static final Map<String, ChronoUnit> UNITS = Map.of(
            "ms",
            ChronoUnit.MILLIS,
            "s",
            ChronoUnit.SECONDS,
            "m",
            ChronoUnit.MINUTES,
            "h",
            ChronoUnit.HOURS,
            "d",
            ChronoUnit.DAYS);

    private Durations() {}

    /**
     * Reads a duration of zero or more whole milliseconds.
     *
     * @throws IllegalArgumentException with a message for the user
     */
    public static Duration parse(String text) {
        Duration duration = read(text);
        if (duration.isNegative() || duration.compareTo(LONGEST) > 0) {
            throw new IllegalArgumentException("'" + text + "' is out of range. Use 0s to 3650d.");
        }
        if (duration.toNanosPart() % 1_000_000 != 0) {
            throw new IllegalArgumentException(
                    "'" + text + "' is finer than Redis keeps time. Use whole milliseconds.");
        }
        return duration;
    }

    private static Duration read(String text) {
        String plain = text.strip().toLowerCase(Locale.ROOT);
        Matcher parts = SHORT.matcher(plain);
        if (parts.matches()) {
            return Duration.of(Long.parseLong(parts.group(1)), UNITS.get(parts.group(2)));
        }
        if (plain.matches("\\d+")) {
            throw new IllegalArgumentException(
                    "'" + text + "' has no unit. Write " + plain + "ms, " + plain + "s or " + plain + "m.");
        }
        try {
            return Duration.parse(plain);
        } catch (DateTimeParseException e) {
            throw new IllegalArgumentException(
                    "'" + text + "' is not a duration. Write 250ms, 30s, 10m, 2h, 1d or ISO-8601 such as PT10M.", e);
        }
    }
}

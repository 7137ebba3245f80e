package dev.corral.internal.support;

import dev.corral.CorralSetupException;
import dev.corral.generated.Durations;
import dev.corral.generated.Names;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.springframework.util.unit.DataSize;

/**
 * The {@code corral.*} properties. Names match whatever their case and punctuation, so that a properties file and an
 * environment variable agree. A property that nothing has asked for by the end of start-up is a mistake.
 */
public final class Settings {
    private static final String ROOT = "corral.";

    private final Map<String, Map.Entry<String, String>> given;
    private final Map<String, String> asked;
    private final String prefix;

    /** Takes properties with or without their prefix. Of two spellings of one name, the later wins. */
    public Settings(Map<String, String> properties) {
        this(new HashMap<>(), new ConcurrentHashMap<>(), ROOT);
        properties.forEach((name, value) -> {
            String full = canonical(name).startsWith("corral") ? name : ROOT + name;
            given.put(canonical(full), Map.entry(full, value.strip()));
        });
    }

    private Settings(Map<String, Map.Entry<String, String>> given, Map<String, String> asked, String prefix) {
        this.given = given;
        this.asked = asked;
        this.prefix = prefix;
    }

    /** The overrides of one declaration, such as {@code of("caches", "product")}. */
    public Settings of(String kind, String name) {
        return new Settings(given, asked, prefix + kind + "." + name + ".");
    }

    /** Text that may hold a password, and so is never shown. */
    public Optional<String> secret(String name) {
        asked.put(prefix + name, "");
        return lookUp(name).filter(value -> !value.isEmpty());
    }

    public String text(String name, String otherwise) {
        return read(name, otherwise, value -> value);
    }

    /** A duration of zero or more. An empty text, which annotations use for "off", is zero. */
    public Duration duration(String name, String otherwise) {
        return read(name, otherwise.isBlank() ? "0s" : otherwise, Durations::parse);
    }

    public Duration positiveDuration(String name, String otherwise) {
        Duration duration = duration(name, otherwise);
        check(!duration.isZero(), name, "Use a duration above zero.");
        return duration;
    }

    public long number(String name, long otherwise, long least, long most) {
        long number = read(name, Long.toString(otherwise), value -> Long.parseLong(value.replace("_", "")));
        check(number >= least && number <= most, name, "Use a whole number from " + least + " to " + most + ".");
        return number;
    }

    public double decimal(String name, double otherwise) {
        double number = read(name, Double.toString(otherwise), Double::parseDouble);
        check(Double.isFinite(number), name, "Use a finite number.");
        return number;
    }

    /** A size such as {@code 8MB}, in bytes. */
    public long bytes(String name, String otherwise) {
        long bytes = read(name, otherwise, Settings::parseSize);
        check(bytes > 0, name, "Use a size above zero, such as 8MB.");
        return bytes;
    }

    public boolean flag(String name, boolean otherwise) {
        return read(name, Boolean.toString(otherwise), value -> switch (canonical(value)) {
            case "true", "on", "yes" -> true;
            case "false", "off", "no" -> false;
            default -> throw new IllegalArgumentException("Use true or false.");
        });
    }

    public <E extends Enum<E>> E choice(String name, E otherwise) {
        E[] choices = otherwise.getDeclaringClass().getEnumConstants();
        return read(
                name,
                otherwise.name(),
                value -> Arrays.stream(choices)
                        .filter(choice -> canonical(choice.name()).equals(canonical(value)))
                        .findFirst()
                        .orElseThrow(() -> new IllegalArgumentException(
                                "Use one of " + Arrays.toString(choices).toLowerCase(Locale.ROOT) + ".")));
    }

    /** Rejects the value that was read for this name, unless it holds. */
    public void check(boolean holds, String name, String fix) {
        if (!holds) {
            throw new CorralSetupException(describe(name), fix);
        }
    }

    /** Every setting that was read, with the value in force. Secrets are empty. */
    public SortedMap<String, String> effective() {
        return new TreeMap<>(asked);
    }

    /** Stops on a property that nothing has read. */
    public void rejectUnknown() {
        Map<String, String> known = new TreeMap<>();
        asked.keySet().forEach(name -> known.put(canonical(name), name));
        given.forEach((canonical, property) -> {
            if (!known.containsKey(canonical)) {
                throw new CorralSetupException(
                        "The property " + property.getKey() + " matches no setting, cache, lock, limit or queue.",
                        Names.nearest(canonical, known.keySet())
                                .map(nearest -> "Did you mean " + known.get(nearest) + "?")
                                .orElse("Remove it, or correct its name."));
            }
        });
    }

    private <T> T read(String name, String otherwise, Function<String, T> parser) {
        String value = lookUp(name).orElse(otherwise);
        asked.put(prefix + name, value);
        try {
            return parser.apply(value);
        } catch (NumberFormatException e) {
            throw new CorralSetupException(describe(name), "Use a plain number, such as " + otherwise + ".", e);
        } catch (IllegalArgumentException e) {
            throw new CorralSetupException(describe(name), String.valueOf(e.getMessage()), e);
        }
    }

    private Optional<String> lookUp(String name) {
        return Optional.ofNullable(given.get(canonical(prefix + name))).map(Map.Entry::getValue);
    }

    private String describe(String name) {
        return prefix + name + " cannot be '" + asked.get(prefix + name) + "'.";
    }

    private static long parseSize(String value) {
        try {
            return DataSize.parse(value.toUpperCase(Locale.ROOT)).toBytes();
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("Write a size such as 512KB, 8MB or 1GB.", e);
        }
    }

    private static String canonical(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[\\s._\\[\\]-]", "");
    }
}

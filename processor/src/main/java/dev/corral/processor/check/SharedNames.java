package dev.corral.processor.check;

import dev.corral.generated.Durations;
import dev.corral.generated.KeyShapes;
import dev.corral.processor.keys.ResolvedKey;
import dev.corral.processor.read.AnnotatedMethod;
import dev.corral.processor.read.Annotation;
import dev.corral.processor.read.Spelling;
import dev.corral.processor.read.Template;
import dev.corral.processor.report.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Compares the declarations of one name within a class: their settings must agree, and their keys meet only on purpose.
 */
final class SharedNames {
    record Use(AnnotatedMethod method, Annotation annotation, ResolvedKey key, Map<String, Object> settings) {}

    private final Context context;
    private final Map<String, List<Use>> uses = new HashMap<>();
    private final Map<String, Cache> firstByKey = new HashMap<>();

    SharedNames(Context context) {
        this.context = context;
    }

    void cache(Cache cache) {
        Map<String, Object> settings =
                settings(cache.annotation(), "ttl", "jitter", "nullTtl", "maxWait", "local", "staleIfError", "global");
        settings.put("value type", Spelling.qualified(cache.valueType()));
        Use use = new Use(cache.method(), cache.annotation(), cache.key(), settings);
        boolean alone = compare(
                "Cache",
                cache.name(),
                use,
                (one, other) -> SharedOnPurpose.by(one, other, cache),
                "give the parameters the same names, or both methods the same @CacheKey text");
        if (alone) {
            requireSameTags(cache);
        }
    }

    /** Methods that share an entry must tag it alike, or an evict by tag would depend on who loaded it. */
    private void requireSameTags(Cache cache) {
        Cache first =
                firstByKey.computeIfAbsent(cache.name() + " " + cache.key().shape(), key -> cache);
        if (!first.shape().equals(cache.shape())) {
            context.report.add(
                    cache.annotation().place("tags"),
                    Message.DISAGREEMENT,
                    "Cache",
                    cache.name(),
                    "set of tags",
                    label(first.method()));
        }
    }

    void lock(AnnotatedMethod method, Annotation lock, ResolvedKey key, boolean scheduled) {
        Map<String, Object> settings = settings(lock, "lease");
        settings.put("global", lock.flag("global") || scheduled);
        // Keys of two shapes are two locks, so the methods would not exclude each other. Quoted, none is a duration.
        settings.put("key", "'" + key.shape() + "'");
        compare("Lock", lock.string("name"), new Use(method, lock, key, settings), (one, other) -> true, "");
    }

    void limit(AnnotatedMethod method, Annotation limit, ResolvedKey key) {
        String name = limit.string("name");
        if (uses.getOrDefault("Limit " + name, List.of()).stream()
                .anyMatch(other -> other.method().element().equals(method.element()))) {
            context.report.add(limit.place("name"), Message.REPEATED_NAME, "Limit", name, label(method));
            return;
        }
        Use use = new Use(
                method, limit, key, settings(limit, "limit", "per", "algorithm", "burst", "whenDown", "global"));
        compare("Limit", name, use, (one, other) -> true, "give the keys the same types");
    }

    void queue(AnnotatedMethod method, Annotation queue) {
        // Queue keys only order calls, so nothing is lost when two of them meet.
        compare(
                "Queue",
                queue.string("name"),
                new Use(
                        method,
                        queue,
                        new ResolvedKey(Template.joining(List.of()), List.of()),
                        settings(queue, "global")),
                (one, other) -> true,
                "");
    }

    void appKey(AnnotatedMethod method, Annotation annotation, String name, ResolvedKey key) {
        compare(
                "Key",
                name,
                new Use(method, annotation, key, Map.of()),
                (one, other) -> one.method().name().equals(other.method().name()),
                "make them overloads");
    }

    /** Whether the use gets along with all earlier ones. */
    private boolean compare(String kind, String name, Use use, BiPredicate<Use, Use> onPurpose, String howToShare) {
        List<Use> earlier = uses.computeIfAbsent(kind + " " + name, unused -> new ArrayList<>());
        for (Use other : earlier) {
            for (String setting : use.settings().keySet()) {
                if (!agree(use.settings().get(setting), other.settings().get(setting))) {
                    context.report.add(
                            use.annotation().place(setting),
                            Message.DISAGREEMENT,
                            kind,
                            name,
                            setting,
                            label(other.method()));
                    return false;
                }
            }
            if (use.key().shape().equals(other.key().shape())
                    ? !onPurpose.test(use, other)
                    : KeyShapes.overlap(use.key().shape(), other.key().shape())) {
                context.report.add(
                        use.annotation().place("name"),
                        Message.COLLISION,
                        use.key(),
                        other.key(),
                        label(other.method()),
                        name,
                        howToShare);
                return false;
            }
        }
        earlier.add(use);
        return true;
    }

    private static Map<String, Object> settings(Annotation annotation, String... attributes) {
        Map<String, Object> settings = new LinkedHashMap<>();
        for (String attribute : attributes) {
            settings.put(attribute, annotation.value(attribute));
        }
        return settings;
    }

    /** A duration has several spellings. */
    private static boolean agree(@Nullable Object one, @Nullable Object other) {
        try {
            return Objects.equals(one, other)
                    || (one instanceof String first
                            && other instanceof String second
                            && Durations.parse(first).equals(Durations.parse(second)));
        } catch (IllegalArgumentException notDurations) {
            return false;
        }
    }

    private static String label(AnnotatedMethod method) {
        return method.name() + "()";
    }
}

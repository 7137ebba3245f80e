package dev.corral.internal.cache;

import dev.corral.CorralException;
import dev.corral.CorralSetupException;
import dev.corral.annotations.StampedeSafe;
import dev.corral.generated.KeyShapes;
import dev.corral.generated.Names;
import dev.corral.internal.call.DeclaredMethod;
import dev.corral.internal.call.Services;
import dev.corral.internal.codec.Codecs;
import dev.corral.internal.codec.ValueCodec;
import dev.corral.keys.Source;
import dev.corral.keys.TagRef;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The caches by name. Declarations of one name must agree. */
final class Catalogue {
    private record Declared(Cache cache, Method method, Type valueType) {}

    final Epochs epochs;
    private final Services services;
    private final Codecs codecs;
    private final int originLimit;
    private final Map<String, Declared> byName = new ConcurrentHashMap<>();

    private final Map<String, List<DeclaredMethod>> methods = new HashMap<>();

    Catalogue(Services services) {
        this.services = services;
        this.epochs = new Epochs(services.keys());
        long maxValueBytes = services.settings().bytes("max-value-size", "8MB");
        services.settings().check(maxValueBytes <= 256 << 20, "max-value-size", "Use at most 256MB.");
        this.codecs = new Codecs(maxValueBytes);
        this.originLimit = (int) services.settings().number("origin.max-concurrency", 8, 1, 100_000);
        services.settings().flag("caches.enabled", true);
    }

    /** The cache of a method that has {@link StampedeSafe}. Never called concurrently. */
    Cache declare(DeclaredMethod method) {
        Cache cache = declare(method.method());
        List<DeclaredMethod> sharing = methods.computeIfAbsent(cache.name, name -> new ArrayList<>());
        for (DeclaredMethod other : sharing) {
            Optional<String> conflict = KeyShapes.conflict(
                    other.description().entryShape(), method.description().entryShape());
            if (conflict.isPresent()) {
                throw disagreement(cache, other.method(), method.method(), conflict.get());
            }
        }
        sharing.add(method);
        return cache;
    }

    private Cache declare(Method method) {
        StampedeSafe annotation = method.getAnnotation(StampedeSafe.class);
        CacheSettings settings = CacheSettings.read(annotation, services.settings());
        Type valueType = ResultType.of(method, !annotation.each().isEmpty()).value();
        Declared first = byName.computeIfAbsent(
                annotation.name(),
                name -> new Declared(
                        new Cache(name, settings, codec(method, valueType), services, epochs, originLimit),
                        method,
                        valueType));
        if (!first.valueType().equals(valueType)) {
            throw disagreement(
                    first.cache(),
                    first.method(),
                    method,
                    "the value types " + first.valueType().getTypeName() + " and " + valueType.getTypeName());
        }
        if (!first.cache().settings.equals(settings)) {
            throw disagreement(
                    first.cache(),
                    first.method(),
                    method,
                    "different settings: " + first.cache().settings + " and " + settings);
        }

        return first.cache();
    }

    /** The cache that a generated key or an evict names, though none of its methods may have been met yet. */
    Cache of(Source source) {
        Declared known = byName.get(source.name());
        if (known != null) {
            return known.cache();
        }
        Class<?> owner = source.owner();
        return Stream.concat(Arrays.stream(owner.getDeclaredMethods()), Arrays.stream(owner.getMethods()))
                .filter(method -> !method.isSynthetic()
                        && method.isAnnotationPresent(StampedeSafe.class)
                        && method.getAnnotation(StampedeSafe.class).name().equals(source.name()))
                .findFirst()
                .map(this::declare)
                .orElseThrow(() -> new CorralSetupException(
                        owner.getName() + " no longer declares the cache '" + source.name() + "'.",
                        "Recompile the classes that evict or write it."));
    }

    Cache named(String name) {
        Declared known = byName.get(name);
        if (known == null) {
            throw new CorralException("No cache is named '" + name + "'. "
                    + Names.nearest(name, byName.keySet())
                            .map(nearest -> "Did you mean '" + nearest + "'?")
                            .orElse("Use the name of a @StampedeSafe annotation."));
        }
        return known.cache();
    }

    /** What evicts everything. */
    List<Eviction> everything() {
        return byName.values().stream()
                .map(declared -> declared.cache().allEntries(true))
                .toList();
    }

    private ValueCodec codec(Method method, Type valueType) {
        try {
            return codecs.forType(valueType);
        } catch (IllegalArgumentException e) {
            throw new CorralSetupException(
                    "What " + DeclaredMethod.label(method) + " returns cannot be cached.",
                    String.valueOf(e.getMessage()),
                    e);
        }
    }

    private static CorralSetupException disagreement(Cache cache, Method first, Method second, String what) {
        return new CorralSetupException(
                DeclaredMethod.label(first) + " and " + DeclaredMethod.label(second) + " both declare the cache '"
                        + cache.name + "', but they have " + what + ".",
                "Make them agree, or give one of them another name.");
    }

    /** Takes every cache when it cannot be known which tag is meant. */
    List<Eviction> evictions(TagRef tag, boolean everyTenant) {
        return tag.key().unread() ? everything() : epochs.evictions(tag, everyTenant);
    }
}

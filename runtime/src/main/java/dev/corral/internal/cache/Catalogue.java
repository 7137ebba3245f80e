package dev.corral.internal.cache;

import dev.corral.CorralException;
import dev.corral.CorralSetupException;
import dev.corral.annotations.StampedeSafe;
import dev.corral.generated.Names;
import dev.corral.internal.call.DeclaredMethod;
import dev.corral.internal.call.Namesakes;
import dev.corral.internal.call.Namesakes.Term;
import dev.corral.internal.call.Services;
import dev.corral.internal.codec.Codecs;
import dev.corral.internal.codec.ValueCodec;
import dev.corral.keys.Source;
import dev.corral.keys.TagRef;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The caches by name. Declarations of one name must agree. */
final class Catalogue {

    final Epochs epochs;
    private final Services services;
    private final Codecs codecs;
    private final int originLimit;
    private final Map<String, Cache> byName = new ConcurrentHashMap<>();
    private final Namesakes namesakes = new Namesakes("cache");

    Catalogue(Services services, Codecs codecs) {
        this.services = services;
        this.epochs = new Epochs(services.keys());
        this.codecs = codecs;
        this.originLimit = (int) services.settings().number("origin.max-concurrency", 8, 1, 100_000);
        // Read here too, so that it is a known setting in an application without caches.
        services.settings().flag("caches.enabled", true);
    }

    /** The cache of a method that has {@link StampedeSafe}. */
    Cache declare(DeclaredMethod method) {
        Cache cache = declare(method.method());
        namesakes.requireNoKeyConflict(
                cache.name, method.method(), method.description().entryShape());
        return cache;
    }

    private Cache declare(Method method) {
        StampedeSafe annotation = method.getAnnotation(StampedeSafe.class);
        CacheSettings settings = CacheSettings.read(annotation, services.settings());
        Type valueType = ResultType.of(method, !annotation.each().isEmpty()).value();
        namesakes.requireSame(
                annotation.name(), method, Term.shown("value type", valueType), Term.shown("settings", settings));
        return byName.computeIfAbsent(
                annotation.name(),
                name -> new Cache(name, settings, codec(method, valueType), services, epochs, originLimit));
    }

    /** The cache that a generated key or an evict names, though none of its methods may have been met yet. */
    Cache of(Source source) {
        Cache known = byName.get(source.name());
        if (known != null) {
            return known;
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
        Cache known = byName.get(name);
        if (known == null) {
            throw new CorralException("No cache is named '" + name + "'. "
                    + Names.suggestion(name, byName.keySet()).orElse("Use the name of a @StampedeSafe annotation."));
        }
        return known;
    }

    /** What evicts everything. */
    List<Eviction> everything() {
        return byName.values().stream().map(cache -> cache.allEntries(true)).toList();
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

    /** Takes every cache when it cannot be known which tag is meant. */
    List<Eviction> evictions(TagRef tag, boolean everyTenant) {
        return tag.key().unread() ? everything() : epochs.evictions(tag, everyTenant);
    }
}

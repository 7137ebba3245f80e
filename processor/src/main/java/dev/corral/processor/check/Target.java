package dev.corral.processor.check;

import dev.corral.annotations.Evict;
import dev.corral.annotations.WriteThrough;
import dev.corral.processor.keys.KeyScope;
import dev.corral.processor.keys.ResolvedKey;
import dev.corral.processor.model.JavaType;
import dev.corral.processor.model.KeyPart;
import dev.corral.processor.read.AnnotatedMethod;
import dev.corral.processor.read.Annotation;
import dev.corral.processor.read.Template;
import dev.corral.processor.read.TemplateParser;
import dev.corral.processor.report.Message;
import dev.corral.processor.report.Place;
import dev.corral.processor.report.Rejection;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The cache declaration whose entries an evict's or write-through's key meets, and that key. */
record Target(Cache cache, JavaType owner, ResolvedKey key) {
    /** The first declaration that the key meets; empty when a problem has been reported here or at the cache. */
    static Optional<Target> find(Context context, CacheDirectory directory, KeyScope scope, Annotation annotation) {
        String name = annotation.string("name");
        String source = annotation.string("key");
        Place place = annotation.place("key");
        Optional<List<Cache>> caches = context.attempt(
                annotation.place("name"), () -> directory.shelfFor(annotation).named(name));
        Optional<Template> template = context.attempt(place, () -> template(source, scope.method()));
        if (template.isEmpty()) {
            return Optional.empty();
        }
        List<Target> targets = new ArrayList<>();
        for (Cache cache : caches.orElse(List.of())) {
            meet(scope, template.get(), cache, annotation.is(WriteThrough.class))
                    .ifPresent(key -> context.attempt(
                                    annotation.place("declaredIn"),
                                    () -> context.viewpoint
                                            .spell(cache.method().owner().asType())
                                            .erased())
                            .ifPresent(owner -> targets.add(new Target(cache, owner, key))));
        }
        if (targets.isEmpty() && (caches.isPresent() || !source.isEmpty())) {
            Optional<ResolvedKey> key = context.keys.resolve(scope, template.get(), place);
            if (key.isPresent() && caches.filter(known -> !known.isEmpty()).isPresent()) {
                String keys = caches.get().stream()
                        .map(cache -> cache.key().toString())
                        .distinct()
                        .collect(Collectors.joining(" or "));
                context.report.add(place, Message.KEY_MISMATCH, key.get(), name, keys);
            }
        }
        if (template.get().placeholders().size() > 1) {
            KeyOrder.check(
                    context,
                    place,
                    template.get(),
                    targets.stream()
                            .map(target -> target.cache().key().template())
                            .toList(),
                    keysFor(name, scope.method()));
        }
        return targets.isEmpty() ? Optional.empty() : Optional.of(targets.get(0));
    }

    /** Without a key, all the parameters are the key. */
    static Template template(String source, AnnotatedMethod method) throws Rejection {
        return source.isEmpty()
                ? Template.joining(method.parameterNames())
                : TemplateParser.parse(source, TemplateParser.Dialect.METHOD);
    }

    private static List<Template> keysFor(String cache, AnnotatedMethod method) {
        return KeyOrder.parsed(
                Stream.concat(method.all(Evict.class).stream(), method.all(WriteThrough.class).stream())
                        .filter(write -> write.string("name").equals(cache))
                        .map(write -> write.string("key")),
                method);
    }

    /** Resolves the template so that it leaves out of each object what the cache's key does. */
    private static Optional<ResolvedKey> meet(KeyScope scope, Template template, Cache cache, boolean stores) {
        if (!template.texts().equals(cache.key().template().texts())) {
            return Optional.empty();
        }
        List<KeyPart.Value> values = new ArrayList<>();
        try {
            for (int i = 0; i < template.placeholders().size(); i++) {
                Template.Placeholder own = template.placeholders().get(i);
                values.add(scope.value(
                        own,
                        cache.ignored()
                                .below(cache.key()
                                        .template()
                                        .placeholders()
                                        .get(i)
                                        .path()),
                        stores && KeyScope.readsId(own)));
            }
        } catch (Rejection reportedIfNoneIsMet) {
            return Optional.empty();
        }
        return Optional.of(new ResolvedKey(template, values))
                .filter(key -> key.shape().equals(cache.key().shape()));
    }
}

package dev.corral.processor.check;

import dev.corral.annotations.Evict;
import dev.corral.annotations.RateLimited;
import dev.corral.annotations.RedisKey;
import dev.corral.annotations.WriteBehind;
import dev.corral.annotations.WriteThrough;
import dev.corral.processor.keys.Ignored;
import dev.corral.processor.keys.KeyScope;
import dev.corral.processor.keys.ResolvedKey;
import dev.corral.processor.model.KeyPart;
import dev.corral.processor.read.AnnotatedMethod;
import dev.corral.processor.read.Annotation;
import dev.corral.processor.read.Template;
import dev.corral.processor.read.TemplateParser;
import dev.corral.processor.report.Message;
import dev.corral.processor.report.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** Turns an annotation's templates into resolved keys. A template that gives none has been reported. */
final class KeyResolver {
    private final Context context;

    KeyResolver(Context context) {
        this.context = context;
    }

    KeyScope scope(AnnotatedMethod method, Annotation annotation, String each) {
        boolean onWorker = method.one(WriteBehind.class).isPresent()
                && !annotation.is(RateLimited.class)
                && !annotation.is(WriteBehind.class);
        String withoutAmbient = annotation.is(RedisKey.class)
                ? "in a @RedisKey"
                : onWorker ? "to the worker that runs a @WriteBehind method" : "";
        return new KeyScope(
                context.mirrors,
                context.viewpoint,
                context.paths,
                context.keyTypes,
                method,
                each,
                annotation.is(Evict.class) || annotation.is(WriteThrough.class),
                withoutAmbient);
    }

    Optional<Template> parse(String source, Place place) {
        return context.attempt(place, () -> TemplateParser.parse(source, TemplateParser.Dialect.METHOD));
    }

    /** The key of a lock, limit or queue. */
    Optional<ResolvedKey> key(AnnotatedMethod method, Annotation annotation) {
        return resolve(scope(method, annotation, ""), annotation.string("key"), annotation.place("key"));
    }

    /** The tags of a cache or an evict that resolve. */
    List<ResolvedKey> tags(KeyScope scope, Annotation annotation) {
        List<ResolvedKey> tags = new ArrayList<>();
        List<String> sources = annotation.strings("tags");
        for (int i = 0; i < sources.size(); i++) {
            Place place = annotation.place("tags", i);
            if (sources.get(i).isEmpty()) {
                context.report.add(place, Message.EMPTY_TAG);
            } else {
                resolve(scope, sources.get(i), place).ifPresent(tags::add);
            }
        }
        return tags;
    }

    Optional<ResolvedKey> resolve(KeyScope scope, String source, Place place) {
        return parse(source, place).flatMap(template -> resolve(scope, template, place));
    }

    Optional<ResolvedKey> resolve(KeyScope scope, Template template, Place place) {
        return resolve(scope, template, Ignored.NOTHING, placeholder -> false, placeholder -> place);
    }

    /** Resolves every placeholder, so that one run reports them all. */
    Optional<ResolvedKey> resolve(
            KeyScope scope,
            Template template,
            Ignored ignored,
            Predicate<Template.Placeholder> identity,
            Function<Template.Placeholder, Place> places) {
        List<KeyPart.Value> values = new ArrayList<>();
        for (Template.Placeholder placeholder : template.placeholders()) {
            context.attempt(
                            places.apply(placeholder),
                            () -> scope.value(
                                    placeholder, ignored.below(placeholder.path()), identity.test(placeholder)))
                    .ifPresent(values::add);
        }
        return values.size() == template.placeholders().size()
                ? Optional.of(new ResolvedKey(template, values))
                : Optional.empty();
    }
}

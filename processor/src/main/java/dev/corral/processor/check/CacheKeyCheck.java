package dev.corral.processor.check;

import dev.corral.annotations.CacheKey;
import dev.corral.processor.keys.Coverage;
import dev.corral.processor.keys.Ignored;
import dev.corral.processor.keys.KeyScope;
import dev.corral.processor.keys.ResolvedKey;
import dev.corral.processor.read.AnnotatedMethod;
import dev.corral.processor.read.Annotation;
import dev.corral.processor.read.Mirrors;
import dev.corral.processor.read.Returns;
import dev.corral.processor.read.Spelling;
import dev.corral.processor.read.Template;
import dev.corral.processor.report.Message;
import dev.corral.processor.report.Place;
import dev.corral.processor.report.Rejection;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Resolves a cached method's key and tags, and checks that the key leaves no input out. */
final class CacheKeyCheck {
    private static final String RECEIVER = "this";
    private static final String MAP = "java.util.Map";
    private static final Set<String> BULK_ARGUMENTS = Set.of(
            "java.lang.Iterable",
            "java.util.Collection",
            "java.util.List",
            "java.util.Set",
            "java.util.ArrayList",
            "java.util.HashSet",
            "java.util.LinkedHashSet");
    private static final Set<String> BULK_RESULTS = Set.of(MAP, "java.util.HashMap", "java.util.LinkedHashMap");

    private final Context context;
    private final AnnotatedMethod method;
    private final Annotation annotation;
    private final Optional<Annotation> cacheKey;
    private final KeyScope scope;

    CacheKeyCheck(Context context, AnnotatedMethod method, Annotation annotation) {
        this.context = context;
        this.method = method;
        this.annotation = annotation;
        this.cacheKey = method.one(CacheKey.class);
        this.scope = context.scope(method, annotation, annotation.string("each"));
    }

    Optional<Cache> run() {
        Optional<TypeMirror> valueType = context.attempt(annotation.place("each"), this::valueType);
        if (valueType.isEmpty()) {
            return Optional.empty();
        }
        Ignored ignored = ignored();
        List<ResolvedKey> tags = tags(context, scope, annotation);
        String source = cacheKey.map(key -> key.string("value")).orElse("");
        Place place = cacheKey.map(key -> key.place("value")).orElse(annotation.place());
        Optional<Template> template = source.isEmpty()
                ? Optional.of(Template.joining(method.parameterNames().stream()
                        .filter(name -> !ignored.has(name))
                        .toList()))
                : context.parse(source, place);
        Optional<Coverage> coverage =
                template.flatMap(parsed -> context.attempt(place, () -> new Coverage(scope, parsed, ignored)));
        if (coverage.isEmpty()) {
            return Optional.empty();
        }
        Optional<ResolvedKey> key = context.resolve(
                scope,
                template.get(),
                ignored,
                coverage.get()::reliesOn,
                placeholder -> source.isEmpty()
                        ? method.parameterPlace(method.parameterNames().indexOf(placeholder.root()))
                        : place);
        // After a misspelt placeholder, the input that it meant would be reported a second time.
        key.ifPresent(
                resolved -> requireComplete(resolved.template(), coverage.get().missing(), ignored, place));
        if (key.isPresent() && !ignoresReceiver()) {
            Receivers.requireInKey(context, method, key.get(), place);
        }
        return key.map(resolved ->
                new Cache(method, annotation, resolved, ignored, coverage.get().guards(), tags, valueType.get()));
    }

    /** The tags of a cache or an evict that resolve. */
    static List<ResolvedKey> tags(Context context, KeyScope scope, Annotation annotation) {
        List<ResolvedKey> tags = new ArrayList<>();
        List<String> sources = annotation.strings("tags");
        for (int i = 0; i < sources.size(); i++) {
            Place place = annotation.place("tags", i);
            if (sources.get(i).isEmpty()) {
                context.report.add(place, Message.EMPTY_TAG);
            } else {
                context.parse(sources.get(i), place)
                        .flatMap(template -> context.resolve(scope, template, place))
                        .ifPresent(tags::add);
            }
        }
        return tags;
    }

    private TypeMirror valueType() throws Rejection {
        Mirrors mirrors = context.mirrors;
        Returns returns = Returns.of(method, mirrors);
        String each = scope.each();
        if (each.isEmpty()) {
            return mirrors.boxed(returns.value());
        }
        int position = scope.position(each, "each");
        TypeMirror collection = method.parameterType(position);
        if (collection.getKind() != TypeKind.ARRAY && !BULK_ARGUMENTS.contains(Mirrors.nameOf(collection))) {
            throw new Rejection(
                    Message.BULK_METHOD,
                    each,
                    "Corral calls the method with only the missing elements, so declare it as a Collection, List, Set or array");
        }
        TypeMirror element = scope.parameterType(position);
        if (!BULK_RESULTS.contains(Mirrors.nameOf(returns.result()))
                || !Spelling.qualified(mirrors.argument(returns.result(), MAP, 0))
                        .equals(Spelling.qualified(element))) {
            throw new Rejection(
                    Message.BULK_METHOD,
                    each,
                    "a bulk method tells which value belongs to which element. Return Map<" + Spelling.of(element)
                            + ", V>");
        }
        TypeMirror value = mirrors.argument(returns.result(), MAP, 1);
        return Mirrors.nameOf(value).equals("java.util.Optional")
                ? mirrors.argument(value, "java.util.Optional", 0)
                : value;
    }

    private boolean ignoresReceiver() {
        return cacheKey.isPresent() && cacheKey.get().strings("ignore").contains(RECEIVER);
    }

    private Ignored ignored() {
        List<String> valid = new ArrayList<>();
        List<String> paths = cacheKey.map(key -> key.strings("ignore")).orElse(List.of());
        for (int i = 0; i < paths.size(); i++) {
            String path = paths.get(i);
            if (path.equals(RECEIVER)) {
                continue;
            }
            context.attempt(cacheKey.orElseThrow().place("ignore", i), () -> {
                        scope.requireInput(path, "ignore = \"" + path + "\"");
                        if (path.equals(scope.each())) {
                            throw new Rejection(
                                    Message.BULK_METHOD,
                                    path,
                                    "its elements are what tells entries apart, so it cannot be ignored");
                        }
                        return path;
                    })
                    .ifPresent(valid::add);
        }
        return Ignored.of(valid);
    }

    private void requireComplete(Template template, List<String> missing, Ignored ignored, Place place) {
        if (!missing.isEmpty()) {
            String quoted = missing.stream().map(path -> "\"" + path + "\"").collect(Collectors.joining(", "));
            context.report.add(
                    place,
                    Message.INCOMPLETE_KEY,
                    String.join(", ", missing),
                    missing.stream().map(path -> "{" + path + "}").collect(Collectors.joining(":")),
                    missing.size() == 1 ? quoted : "{" + quoted + "}");
        }
        for (Template.Placeholder placeholder : template.placeholders()) {
            String path = String.join(".", placeholder.path());
            if (ignored.has(path)) {
                context.report.add(
                        cacheKey.orElseThrow().place("ignore"),
                        Message.CONTRADICTION,
                        "ignore = \"" + path + "\"",
                        placeholder + " in the key",
                        "Remove one of them");
            }
        }
    }
}

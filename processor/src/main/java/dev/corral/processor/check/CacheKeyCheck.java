package dev.corral.processor.check;

import dev.corral.annotations.CacheKey;
import dev.corral.processor.keys.Coverage;
import dev.corral.processor.keys.Ignored;
import dev.corral.processor.keys.KeyScope;
import dev.corral.processor.keys.ResolvedKey;
import dev.corral.processor.read.AnnotatedMethod;
import dev.corral.processor.read.Annotation;
import dev.corral.processor.read.Returns;
import dev.corral.processor.read.Template;
import dev.corral.processor.report.Message;
import dev.corral.processor.report.Place;
import dev.corral.processor.report.Rejection;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.lang.model.type.TypeMirror;

/** Resolves a cached method's key and tags, and checks that the key leaves no input out. */
final class CacheKeyCheck {
    private static final String RECEIVER = "this";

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
        this.scope = context.keys.scope(method, annotation, annotation.string("each"));
    }

    Optional<Cache> run() {
        Optional<TypeMirror> result = context.attempt(annotation.place("each"), this::result);
        if (result.isEmpty()) {
            return Optional.empty();
        }
        Ignored ignored = ignored();
        List<ResolvedKey> tags = context.keys.tags(scope, annotation);
        String source = cacheKey.isPresent() ? cacheKey.get().string("value") : "";
        Place place = cacheKey.isPresent() ? cacheKey.get().place("value") : annotation.place();
        List<String> parameters = new ArrayList<>(method.parameterNames());
        parameters.removeAll(ignored.paths());
        Optional<Template> template =
                source.isEmpty() ? Optional.of(Template.joining(parameters)) : context.keys.parse(source, place);
        Optional<Coverage> coverage =
                template.flatMap(parsed -> context.attempt(place, () -> new Coverage(scope, parsed, ignored)));
        if (coverage.isEmpty()) {
            return Optional.empty();
        }
        Optional<ResolvedKey> key = context.keys.resolve(
                scope,
                template.get(),
                ignored,
                coverage.get()::reliesOn,
                placeholder -> source.isEmpty()
                        ? method.parameterPlace(method.parameterNames().indexOf(placeholder.root()))
                        : place);
        if (key.isEmpty()) {
            // After a misspelt placeholder, the input that it meant would be reported a second time.
            return Optional.empty();
        }
        requireComplete(template.get(), coverage.get().missing(), ignored, place);
        if (!ignoredPaths().contains(RECEIVER)) {
            Receivers.requireInKey(context, method, key.get(), place);
        }
        TypeMirror valueType = context.mirrors.boxed(context.mirrors.withoutOptional(result.get()));
        return Optional.of(new Cache(
                method, annotation, key.get(), ignored, coverage.get().guards(), tags, result.get(), valueType));
    }

    private TypeMirror result() throws Rejection {
        return scope.each().isEmpty() ? Returns.of(method, context.mirrors).result() : BulkMethods.mapValue(scope);
    }

    private List<String> ignoredPaths() {
        return cacheKey.isPresent() ? cacheKey.get().strings("ignore") : List.of();
    }

    private Ignored ignored() {
        List<String> valid = new ArrayList<>();
        List<String> paths = ignoredPaths();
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

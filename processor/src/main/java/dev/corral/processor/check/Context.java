package dev.corral.processor.check;

import dev.corral.annotations.WriteBehind;
import dev.corral.processor.keys.Ignored;
import dev.corral.processor.keys.KeyScope;
import dev.corral.processor.keys.KeyTypes;
import dev.corral.processor.keys.Paths;
import dev.corral.processor.keys.ResolvedKey;
import dev.corral.processor.model.JavaType;
import dev.corral.processor.model.KeyPart;
import dev.corral.processor.read.AnnotatedMethod;
import dev.corral.processor.read.Annotation;
import dev.corral.processor.read.Mirrors;
import dev.corral.processor.read.Template;
import dev.corral.processor.read.TemplateParser;
import dev.corral.processor.read.Viewpoint;
import dev.corral.processor.report.Place;
import dev.corral.processor.report.Rejection;
import dev.corral.processor.report.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import javax.lang.model.element.TypeElement;

/** What the checks of one class share. */
final class Context {
    /** A step that ends in a value or a diagnostic. */
    interface Step<T> {
        T run() throws Rejection;
    }

    final TypeElement type;
    final Mirrors mirrors;
    final Report report;
    final Viewpoint viewpoint;
    final Paths paths;
    final KeyTypes keyTypes;
    final Settings settings;

    Context(TypeElement type, Mirrors mirrors, Report report) {
        this.type = type;
        this.mirrors = mirrors;
        this.report = report;
        this.viewpoint = new Viewpoint(mirrors, type);
        this.paths = new Paths(mirrors, viewpoint);
        this.keyTypes = new KeyTypes(mirrors, viewpoint, paths);
        this.settings = new Settings(report);
    }

    /** The class, as generated code names it. A class that it cannot see has been reported, and gets no code. */
    JavaType owner() {
        return viewpoint.argument(mirrors.types().erasure(type.asType()));
    }

    /** Runs the step, and reports its diagnostic at this place. */
    <T> Optional<T> attempt(Place place, Step<T> step) {
        try {
            return Optional.of(step.run());
        } catch (Rejection rejection) {
            report.add(place, rejection);
            return Optional.empty();
        }
    }

    KeyScope scope(AnnotatedMethod method, Annotation annotation, String each) {
        String label = annotation.label();
        boolean onWorker = method.one(WriteBehind.class).isPresent()
                && !label.equals("@RateLimited")
                && !label.equals("@WriteBehind");
        String withoutAmbient = label.equals("@RedisKey")
                ? "in a @RedisKey"
                : onWorker ? "to the worker that runs a @WriteBehind method" : "";
        return new KeyScope(
                mirrors,
                viewpoint,
                paths,
                keyTypes,
                method,
                each,
                label.equals("@Evict") || label.equals("@WriteThrough"),
                withoutAmbient);
    }

    Optional<Template> parse(String source, Place place) {
        return attempt(place, () -> TemplateParser.parse(source, TemplateParser.Dialect.METHOD));
    }

    /** The key of a lock, limit or queue. */
    Optional<ResolvedKey> key(AnnotatedMethod method, Annotation annotation) {
        Place place = annotation.place("key");
        return parse(annotation.string("key"), place)
                .flatMap(template -> resolve(scope(method, annotation, ""), template, place));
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
            attempt(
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

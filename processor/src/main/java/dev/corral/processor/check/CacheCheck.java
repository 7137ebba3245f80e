package dev.corral.processor.check;

import dev.corral.annotations.EarlyRefresh;
import dev.corral.processor.keys.ResolvedKey;
import dev.corral.processor.model.Answer.Question;
import dev.corral.processor.model.Builder;
import dev.corral.processor.model.KeyPart;
import dev.corral.processor.read.AnnotatedMethod;
import dev.corral.processor.read.Annotation;
import dev.corral.processor.read.FetchPlan;
import dev.corral.processor.read.Returns;
import dev.corral.processor.report.Message;
import java.util.List;
import java.util.Optional;
import javax.lang.model.type.TypeMirror;

/** Checks {@code StampedeSafe} and {@code EarlyRefresh}. */
final class CacheCheck {
    private final Context context;
    private final ValueTypes valueTypes;
    private final References references;

    CacheCheck(Context context, ValueTypes valueTypes, References references) {
        this.context = context;
        this.valueTypes = valueTypes;
        this.references = references;
    }

    /** Checks what the key's check has not, and plans the entry if the key resolved. */
    void check(MethodDraft draft, Annotation annotation, Optional<Cache> cache) {
        AnnotatedMethod method = draft.method();
        checkSettings(method, annotation);
        if (cache.isPresent()) {
            checkResult(draft, annotation, cache.get().result(), cache.get().valueType());
        } else if (annotation.string("each").isEmpty()) {
            Returns returns = Returns.of(method, context.mirrors);
            checkResult(draft, annotation, returns.result(), returns.value());
        }
        references.condition(draft, annotation);
        references.fallback(draft, annotation);
        draft.each(annotation);
        cache.ifPresent(resolved -> plan(draft, resolved));
    }

    private void checkResult(MethodDraft draft, Annotation annotation, TypeMirror result, TypeMirror value) {
        valueTypes.checkResult(value, FetchPlan.of(draft.method()), annotation.place());
        references.unless(draft, annotation, result, value);
    }

    private void checkSettings(AnnotatedMethod method, Annotation annotation) {
        Settings settings = context.settings;
        settings.name(annotation);
        for (String attribute : List.of("ttl", "maxWait", "local", "staleIfError")) {
            settings.positive(annotation, attribute);
        }
        settings.duration(annotation, "nullTtl");
        settings.requireAtMost(annotation, "nullTtl", "ttl");
        double jitter = annotation.number("jitter").doubleValue();
        if (!(jitter >= 0 && jitter < 1)) {
            context.report.add(
                    annotation.place("jitter"),
                    Message.BAD_NUMBER,
                    "jitter",
                    jitter,
                    "at least 0 and below 1: it is a share of the ttl, such as 0.1");
        }
        method.one(EarlyRefresh.class).ifPresent(refresh -> {
            double beta = refresh.number("beta").doubleValue();
            if (!(beta > 0 && Double.isFinite(beta))) {
                context.report.add(refresh.place("beta"), Message.BAD_NUMBER, "beta", beta, "above 0, such as 1.0");
            }
        });
    }

    private void plan(MethodDraft draft, Cache cache) {
        List<KeyPart> key = cache.key().parts();
        key.addAll(cache.guards());
        Builder entry = Builder.of(
                        Builder.Kind.CACHE,
                        cache.name(),
                        context.owner(),
                        cache.key().template().toString(),
                        key)
                .holding(context.viewpoint.exactly(cache.valueType()))
                .tagged(ResolvedKey.partsOf(cache.tags()));
        draft.build(Question.ENTRY, entry, cache.shape());
        for (ResolvedKey tag : cache.tags()) {
            String leading = tag.template().texts().get(0);
            String name = leading.codePoints().anyMatch(Character::isLetterOrDigit) ? leading : cache.name();
            draft.tag(Builder.of(
                    Builder.Kind.TAG, name, context.owner(), tag.template().toString(), tag.parts()));
        }
    }
}

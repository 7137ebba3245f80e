package dev.corral.processor.check;

import dev.corral.annotations.CacheKey;
import dev.corral.annotations.DistributedLock;
import dev.corral.annotations.EarlyRefresh;
import dev.corral.annotations.RateLimited;
import dev.corral.annotations.StampedeSafe;
import dev.corral.annotations.WriteBehind;
import dev.corral.processor.read.AnnotatedMethod;
import dev.corral.processor.read.Annotation;
import dev.corral.processor.read.Mirrors;
import dev.corral.processor.read.Returns;
import dev.corral.processor.read.Spelling;
import dev.corral.processor.read.SpringAnnotations;
import dev.corral.processor.report.Message;
import dev.corral.processor.report.Place;
import java.util.Collections;
import java.util.List;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Rejects the methods on which an annotation would do nothing, or would be over before the work is. */
final class Placement {
    private static final List<String> REACTIVE = List.of(
            "org.reactivestreams.Publisher",
            "java.util.concurrent.Flow.Publisher",
            "kotlinx.coroutines.flow.Flow",
            "io.smallrye.mutiny.Uni",
            "io.reactivex.rxjava3.core.ObservableSource",
            "io.reactivex.rxjava3.core.SingleSource",
            "io.reactivex.rxjava3.core.MaybeSource",
            "io.reactivex.rxjava3.core.CompletableSource");
    private static final List<String> PENDING = List.of(
            "java.util.concurrent.Future",
            "java.util.concurrent.CompletionStage",
            "java.util.concurrent.Callable",
            "org.springframework.web.context.request.async.DeferredResult",
            "org.springframework.web.context.request.async.WebAsyncTask");
    private static final List<String> LAZY = List.of("java.util.stream.BaseStream", "java.util.Iterator");

    private final Context context;

    Placement(Context context) {
        this.context = context;
    }

    /** Whether the method is one that Corral can guard at all. */
    boolean check(AnnotatedMethod method) {

        if (method.is(Modifier.SYNCHRONIZED)) {
            context.report.add(Place.of(method.element()), Message.SYNCHRONIZED);
        }
        boolean fits = true;
        for (Annotation annotation : method.annotations()) {
            if (annotation.is(EarlyRefresh.class) || annotation.is(CacheKey.class)) {
                requireCache(method, annotation);
            } else if (annotation.isCorral()) {
                fits &= hasBody(method, annotation) && returnsInTime(method, annotation);
            }
        }
        method.one(WriteBehind.class).ifPresent(annotation -> checkQueued(method, annotation));
        return fits;
    }

    private void requireCache(AnnotatedMethod method, Annotation annotation) {
        if (method.one(StampedeSafe.class).isEmpty()) {
            context.report.add(
                    annotation.place(),
                    Message.NO_EFFECT,
                    annotation.label(),
                    "Put it beside @StampedeSafe; evicts, locks and limits have a key of their own");
        }
    }

    private boolean hasBody(AnnotatedMethod method, Annotation annotation) {
        boolean fits = !method.is(Modifier.NATIVE)
                && (!method.is(Modifier.ABSTRACT) || context.type.getKind() == ElementKind.INTERFACE);
        if (!fits) {
            context.report.add(
                    annotation.place(),
                    Message.MISPLACED,
                    annotation.label(),
                    "on an abstract or native method of a class",
                    "Put it on a method with a body, or on an interface's method");
        }
        return fits;
    }

    private boolean returnsInTime(AnnotatedMethod method, Annotation annotation) {
        Returns returns = Returns.of(method, context.mirrors);
        TypeMirror value = context.mirrors.upperBound(returns.value());
        boolean late = isOneOf(value, REACTIVE)
                || (isOneOf(value, PENDING) && !toleratesPending(method, annotation))
                || (isOneOf(value, LAZY) && annotation.is(DistributedLock.class));
        if (late) {
            context.report.add(
                    annotation.place(),
                    Message.RETURN_TYPE,
                    annotation.label(),
                    Spelling.of(method.element().getReturnType()));
        }
        return !late;
    }

    /** Corral runs inside {@code Async}, where the method's own future is already complete. */
    private boolean toleratesPending(AnnotatedMethod method, Annotation annotation) {
        return annotation.is(RateLimited.class)
                || (!annotation.is(StampedeSafe.class) && SpringAnnotations.isAsync(method, context.mirrors));
    }

    private void checkQueued(AnnotatedMethod method, Annotation annotation) {
        if (method.element().getReturnType().getKind() != TypeKind.VOID) {
            context.report.add(
                    annotation.place(),
                    Message.MISPLACED,
                    annotation.label(),
                    "on a method that returns a value, because the caller is gone when it runs",
                    "Return void");
        }
        if (method.is(Modifier.STATIC)) {
            context.report.add(
                    annotation.place(),
                    Message.MISPLACED,
                    annotation.label(),
                    "on a static method, because a worker calls it on a bean",
                    "Make it an instance method");
        }
    }

    private boolean isOneOf(TypeMirror type, List<String> names) {
        return type.getKind() == TypeKind.DECLARED
                && !Collections.disjoint(
                        context.mirrors.ancestors(Mirrors.elementOf(type)).keySet(), names);
    }
}

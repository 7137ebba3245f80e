package dev.corral.processor.check;

import dev.corral.annotations.CacheKey;
import dev.corral.annotations.DistributedLock;
import dev.corral.annotations.EarlyRefresh;
import dev.corral.annotations.StampedeSafe;
import dev.corral.annotations.WriteBehind;
import dev.corral.processor.read.AnnotatedMethod;
import dev.corral.processor.read.Annotation;
import dev.corral.processor.read.Returns;
import dev.corral.processor.read.Spelling;
import dev.corral.processor.report.Message;
import dev.corral.processor.report.Place;
import java.util.List;
import java.util.stream.Stream;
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
        if (method.one(StampedeSafe.class).isEmpty()) {
            Stream.of(EarlyRefresh.class, CacheKey.class)
                    .flatMap(type -> method.one(type).stream())
                    .forEach(annotation -> context.report.add(
                            annotation.place(),
                            Message.NO_EFFECT,
                            annotation.label(),
                            "Put it beside @StampedeSafe; evicts, locks and limits have a key of their own"));
        }
        if (method.is(Modifier.SYNCHRONIZED)) {
            context.report.add(Place.of(method.element()), Message.SYNCHRONIZED);
        }
        boolean fits = true;
        for (Annotation annotation : method.annotations()) {
            if (annotation.isCorral()
                    && !annotation.label().equals("@EarlyRefresh")
                    && !annotation.label().equals("@CacheKey")) {
                fits &= hasBody(method, annotation) && returnsInTime(method, annotation);
            }
        }
        method.one(WriteBehind.class).ifPresent(annotation -> checkQueued(method, annotation));
        return fits;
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
        // Corral runs inside @Async, where the method's own future is already complete.
        boolean settled = method.has("org.springframework.scheduling.annotation.Async")
                && !annotation.label().equals("@StampedeSafe");
        boolean late = isOneOf(value, REACTIVE)
                || (isOneOf(value, PENDING) && !settled && !annotation.label().equals("@RateLimited"))
                || (isOneOf(value, LAZY) && annotation.type().equals(DistributedLock.class.getName()));
        if (late) {
            context.report.add(
                    annotation.place(),
                    Message.RETURN_TYPE,
                    annotation.label(),
                    Spelling.of(method.element().getReturnType()));
        }
        return !late;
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
        return names.stream().anyMatch(name -> context.mirrors.isA(type, name));
    }
}

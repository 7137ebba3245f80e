package dev.corral.internal.weave;

import dev.corral.CorralException;
import dev.corral.CorralSetupException;
import dev.corral.internal.call.Call;
import dev.corral.internal.call.DeclaredMethod;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.aspectj.lang.JoinPoint;
import org.jspecify.annotations.Nullable;

/** The open runtimes of this JVM. An aspect is one per class loader, so this is Corral's only global state. */
final class Runtimes {
    private static final AtomicReference<List<OpenRuntime>> newestFirst = new AtomicReference<>(List.of());
    // Empty for the bean of a closed context: it must neither pin that context nor drift to another's Redis.
    private static final WeakIdentityMap<Optional<Owner>> beans = new WeakIdentityMap<>();

    private Runtimes() {}

    static void add(OpenRuntime runtime) {
        newestFirst.updateAndGet(
                open -> Stream.concat(Stream.of(runtime), open.stream()).toList());
    }

    static void remove(OpenRuntime runtime) {
        newestFirst.updateAndGet(
                open -> open.stream().filter(other -> other != runtime).toList());
        beans.replaceAll(owner -> owner.filter(present -> present.runtime() != runtime));
    }

    static void bind(Object bean, Owner owner) {
        beans.put(bean, Optional.of(owner));
    }

    /** A bean's own runtime; else the enclosing call's; else the newest. */
    static Owner ownerOf(@Nullable Object target, JoinPoint.StaticPart point) {
        Optional<Owner> bound = target == null ? null : beans.get(target);
        if (bound != null) {
            return bound.orElseThrow(
                    () -> new CorralException(label(point) + " was called after its application context had closed."));
        }
        List<OpenRuntime> open = Objects.requireNonNull(newestFirst.get());
        if (open.isEmpty()) {
            throw notStarted(point);
        }
        Call enclosing = open.size() == 1 ? null : Call.running();
        if (enclosing != null) {
            for (OpenRuntime runtime : open) {
                if (runtime.runs(enclosing.services())) {
                    return runtime.plainOwner();
                }
            }
        }
        return open.get(0).plainOwner();
    }

    private static CorralSetupException notStarted(JoinPoint.StaticPart point) {
        return new CorralSetupException(
                label(point) + " has Corral annotations, but no Corral is running.",
                "Call it while the Spring Boot application runs. Elsewhere, start one first; in a unit test:\n"
                        + "  Corral corral = Corral.builder().memory().namespace(\"test\").start();");
    }

    private static String label(JoinPoint.StaticPart point) {
        return DeclaredMethod.label(WovenSite.methodOf(point));
    }

    /** The runtime that serves an object, and what that object's woven calls miss. */
    record Owner(OpenRuntime runtime, SkippedAdvice skipped) {}
}

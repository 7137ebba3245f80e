package dev.corral.internal.queue;

import dev.corral.CorralException;
import dev.corral.CorralSetupException;
import dev.corral.annotations.WriteBehind;
import dev.corral.internal.call.Call;
import dev.corral.internal.call.DeclaredMethod;
import dev.corral.internal.call.DeferringPolicy;
import dev.corral.internal.call.Flow;
import dev.corral.internal.call.Step;
import dev.corral.internal.support.KeySpace;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ClassUtils;

/** Queues the calls of one method in place of running them, and lets a worker's call through. */
final class QueuePolicy implements DeferringPolicy<QueuedCall> {
    /** Where a worker's thread is. Advice that retries may enter the method more than once. */
    enum Stage {
        APPROACHING,
        INSIDE,
        RETURNED
    }

    private final DeclaredMethod method;
    private final Queue queue;
    private final Arguments arguments;
    private final Runnable findReceivers;
    private final Map<Class<?>, String> routeIds = new ConcurrentHashMap<>();
    private final ThreadLocal<Stage> worker;

    QueuePolicy(DeclaredMethod method, Queue queue, Arguments arguments, Runnable findReceivers) {
        this.method = method;
        this.queue = queue;
        this.arguments = arguments;
        this.findReceivers = findReceivers;
        this.worker = queue.stageOf(method.description().signature());
    }

    @Override
    public QueuedCall read(Call call) {
        if (call.services().transactions().current() != null) {
            throw new CorralException(method.label() + " is @WriteBehind and was called inside a transaction, whose"
                    + " rollback could not take the call back. Call it before the transaction, or after its commit.");
        }
        KeySpace keys = call.services().keys();
        return new QueuedCall(
                QueuedCall.FORMAT,
                queue.keys.key(method.description().queueKey(call).text()),
                routeIdFor(Objects.requireNonNull(call.target()).getClass()),
                Objects.requireNonNullElse(keys.currentTenant(), ""),
                arguments.encode(call.arguments()));
    }

    @Override
    public Flow<@Nullable Object> run(QueuedCall queued, Call call, Step next) {
        return queue.append(queued, call).then(done -> Flow.of(null));
    }

    @Override
    public boolean resumes() {
        Stage stage = worker.get();
        // A call that the method itself goes on to make is queued like any other.
        if (stage == null || stage == Stage.INSIDE) {
            return false;
        }
        worker.set(Stage.INSIDE);
        return true;
    }

    @Override
    public void resumed() {
        worker.set(Stage.RETURNED);
    }

    /** Runs a stored call on the receiver. */
    void resume(Receiver receiver, byte[] stored) throws Throwable {
        @Nullable Object[] decoded = arguments.decode(stored);
        worker.set(Stage.APPROACHING);
        try {
            receiver.invoke(method.method(), decoded);
            if (worker.get() == Stage.APPROACHING) {
                throw new CorralException("The call on " + receiver + " returned without reaching " + method.label()
                        + " on the worker's thread. Remove the advice or the override that diverts it.");
            }
        } finally {
            worker.remove();
        }
    }

    boolean appliesTo(Class<?> type) {
        return method.method().getDeclaringClass().isAssignableFrom(type) && !overriddenIn(type);
    }

    /** An interface and its implementation may repeat the annotation, which then counts once. */
    void checkAgreesWith(QueuePolicy other) {
        if (method.description().signature().equals(other.method.description().signature())
                && !annotation().equals(other.annotation())) {
            throw new CorralSetupException(
                    method.label() + " and " + other.method.label()
                            + " differ in @WriteBehind, so a worker would queue each call again.",
                    "Keep the annotation on one of them.");
        }
    }

    /** Has the queue's workers run this method's calls on the receiver. */
    void offer(Receiver receiver) {
        queue.add(new Route(routeId(receiver.type()), this, receiver));
    }

    private WriteBehind annotation() {
        return method.method().getAnnotation(WriteBehind.class);
    }

    private String routeIdFor(Class<?> type) {
        String known = routeIds.get(type);
        if (known != null) {
            return known;
        }
        if (overriddenIn(type)) {
            throw new CorralSetupException(
                    method.label() + " is @WriteBehind and was called through super, which a worker cannot repeat.",
                    "Move the annotation to the override in " + type.getName() + ", or to a method with another name.");
        }
        String id = routeId(type);
        findReceivers.run();
        if (queue.route(id) == null) {
            throw new CorralSetupException(
                    method.label() + " is @WriteBehind, but workers have no " + type.getName() + " to run it on.",
                    "Make the class a singleton bean or, without Spring Boot, pass an object of it to Corral.serve.");
        }
        routeIds.put(type, id);
        return id;
    }

    private String routeId(Class<?> type) {
        Class<?> declaring = method.method().getDeclaringClass();
        // A generated class has another name in each JVM, and a repository's target lacks the interface altogether.
        boolean named = declaring.isAssignableFrom(type)
                && !type.isInterface()
                && !Proxy.isProxyClass(type)
                && !type.isHidden();
        return (named ? ClassUtils.getUserClass(type) : declaring).getName() + "."
                + method.description().signature() + "#" + HexFormat.of().toHexDigits(arguments.shape());
    }

    private boolean overriddenIn(Class<?> type) {
        Method own = method.method();
        return !own.getDeclaringClass().isInterface()
                && !ClassUtils.getMostSpecificMethod(own, ClassUtils.getUserClass(type))
                        .equals(own)
                && !Modifier.isAbstract(own.getModifiers());
    }
}

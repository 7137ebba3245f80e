package dev.corral.internal.call;

import dev.corral.generated.Inputs;
import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One call on its way through a chain. Only one thread works on it at a time. */
public final class Call implements Inputs {
    private static final ThreadLocal<Call> RUNNING = new ThreadLocal<>();
    private static final Object[] NONE = {};

    final Object[] inputs;
    private final Services services;
    private final @Nullable Object target;
    private final Body body;
    private final @Nullable Call enclosing = RUNNING.get();
    private @Nullable Object[] arguments;
    private Body surrounded;
    private @Nullable FutureWaits futureWaits;
    private Set<String> workedOn = Set.of();
    private boolean wantsFresh;
    private volatile boolean substituted;

    Call(Services services, @Nullable Object target, @Nullable Object[] arguments, Body body, Object[] inputs) {
        this.services = services;
        this.target = target;
        this.arguments = arguments;
        this.body = body;
        this.surrounded = body;
        this.inputs = inputs;
        this.wantsFresh = enclosing != null && enclosing.wantsFresh;
    }

    /** A call made through the {@code Corral} bean. Its flows are always done. */
    public static Call byHand(Services services, Body body) {
        return new Call(services, null, NONE, body, NONE);
    }

    /** A call with no method, for a store operation that the caller waits for. */
    public static Call byHand(Services services) {
        return byHand(services, arguments -> null);
    }

    /** The call whose method this thread is running. */
    public static @Nullable Call running() {
        return RUNNING.get();
    }

    public Services services() {
        return services;
    }

    public Body body() {
        return body;
    }

    @Override
    public @Nullable Object target() {
        return target;
    }

    @Override
    public @Nullable Object[] arguments() {
        return arguments;
    }

    @Override
    public String principal() {
        return services.context().principal();
    }

    @Override
    public String clientIp() {
        return services.context().clientIp();
    }

    @Override
    public Locale locale() {
        return services.context().locale();
    }

    /** Gives the method another argument. */
    public void replaceArgument(int position, Object value) {
        arguments = arguments.clone();
        arguments[position] = value;
    }

    /** Wraps the method itself, on whichever thread it comes to run. */
    public void surround(UnaryOperator<Body> wrapper) {
        surrounded = wrapper.apply(body);
    }

    /** Runs the method. For a future, the flow has what that completes with. */
    public Flow<@Nullable Object> proceed() {
        return enter(surrounded);
    }

    /** Answers with the method's fallback. Neither this call nor one around it is then cached. */
    public Flow<@Nullable Object> fallback(DeclaredMethod method, String name) {
        substitute(method);
        return enter(ignored -> method.description().fallback(name, this));
    }

    /** Answers with nothing, or an empty {@code Optional}. Neither this call nor one around it is then cached. */
    public Flow<@Nullable Object> skip(DeclaredMethod method) {
        substitute(method);
        return Flow.of(method.method().getReturnType() == Optional.class ? Optional.empty() : null);
    }

    /** Notes that the answer is not one to keep, here and in the calls that will build on it. */
    public void substitute() {
        for (Call call = this; call != null; call = call.enclosing) {
            call.substituted = true;
        }
    }

    public boolean substituted() {
        return substituted;
    }

    /** Makes the calls inside this one skip local copies: under a lock, or in a load whose result will be kept. */
    public void demandFresh() {
        wantsFresh = true;
    }

    public boolean wantsFresh() {
        return wantsFresh;
    }

    /** Notes keys that the method is about to load or to make stale. */
    public void worksOn(Set<String> keys) {
        if (workedOn.isEmpty()) {
            workedOn = keys;
        } else {
            workedOn = new HashSet<>(workedOn);
            workedOn.addAll(keys);
        }
        demandFresh();
    }

    /** Whether a call around this one works on one of the keys. This call must then neither wait for it nor read it. */
    public boolean insideWorkOn(String... keys) {
        for (Call call = enclosing; call != null; call = call.enclosing) {
            for (String key : keys) {
                if (call.workedOn.contains(key)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether the method returns a future, so that its work may outlast this thread's part in it. */
    public boolean returnsFuture() {
        return futureWaits != null;
    }

    /** Whether the caller already has its future, and another thread carries on. */
    public boolean detached() {
        return futureWaits != null && futureWaits.detached();
    }

    /**
     * Waits for a store's reply. The store's timeout ends the wait and an interrupt does not, so that nobody walks away
     * from a grant; the interrupt flag is kept.
     */
    public <T extends @Nullable Object> Flow<T> await(CompletableFuture<T> reply) {
        return futureWaits == null ? BlockingWaits.await(reply) : futureWaits.await(reply);
    }

    /**
     * Waits for a signal: true when it came, false when the time ran out. An interrupt fails the flow with a {@code
     * CorralException} and keeps the flag; cancelling the caller's future fails it with a
     * {@code CancellationException}.
     */
    public Flow<Boolean> waitFor(CompletableFuture<?> signal, long nanos) {
        return futureWaits == null ? BlockingWaits.waitFor(signal, nanos) : futureWaits.waitFor(signal, nanos);
    }

    /** The same call again, for this background thread to run to its end. */
    public Call fork() {
        Call fork = new Call(services, target, arguments, body, inputs);
        if (returnsFuture()) {
            fork.futureWaits = new FutureWaits(
                    services.background(), carrier(services.context().forFuture()), true, true);
        }
        return fork;
    }

    /** Runs work in the captured context and as this thread's tenant, on whichever thread calls it. */
    public Executor carrier(Executor context) {
        String tenant = services.keys().currentTenant();
        return work -> context.execute(() -> Flow.attempt(() -> services.keys().callAs(tenant, () -> {
                    work.run();
                    return Flow.done();
                }))
                .get());
    }

    CompletableFuture<@Nullable Object> asFuture(
            boolean pinned, boolean cached, Supplier<Flow<@Nullable Object>> chain) {
        futureWaits = new FutureWaits(
                services.background(), carrier(services.context().forFuture()), pinned, cached);
        return futureWaits.complete(chain.get());
    }

    private void substitute(DeclaredMethod method) {
        if (method.method().getReturnType() != void.class) {
            substitute();
        }
    }

    private Flow<@Nullable Object> enter(Body code) {
        Call before = RUNNING.get();
        RUNNING.set(this);
        try {
            if (futureWaits == null) {
                return Flow.of(code.run(arguments));
            }
            futureWaits.methodStarts();
            return code.run(arguments) instanceof CompletionStage<?> stage ? futureWaits.follow(stage) : Flow.of(null);
        } catch (Throwable failure) {
            return Flow.failed(failure);
        } finally {
            RUNNING.set(before);
        }
    }
}

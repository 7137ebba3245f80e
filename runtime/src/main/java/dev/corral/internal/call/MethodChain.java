package dev.corral.internal.call;

import dev.corral.annotations.StampedeSafe;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The policies of one method, composed once. Woven calls and proxied calls both come through here. */
public final class MethodChain {
    private final Services services;
    private final DeclaredMethod method;
    private final Policy<?>[] policies;
    private final Step[] steps;
    private final int deferringSlot;
    private final boolean future;
    private final boolean cached;

    public MethodChain(Services services, DeclaredMethod method, List<Policy<?>> outermostFirst) {
        this.services = services;
        this.method = method;
        this.policies = outermostFirst.toArray(new Policy<?>[0]);
        this.future = method.returnsFuture();
        this.cached = method.method().isAnnotationPresent(StampedeSafe.class);
        this.steps = new Step[policies.length + 1];
        steps[policies.length] = Call::proceed;
        int deferring = -1;
        for (int slot = policies.length - 1; slot >= 0; slot--) {
            steps[slot] = link(policies[slot], slot, steps[slot + 1]);
            if (policies[slot] instanceof DeferringPolicy) {
                deferring = slot;
            }
        }
        this.deferringSlot = deferring;
    }

    public DeclaredMethod method() {
        return method;
    }

    /** Runs one call. What the method throws comes out as it is, checked or not. */
    @SuppressWarnings("FutureReturnValueIgnored") // The future is the method's result.
    public @Nullable Object invoke(@Nullable Object target, @Nullable Object[] arguments, Body body) {
        Call call = new Call(services, target, arguments, body, new Object[policies.length]);
        if (deferringSlot >= 0
                && policies[deferringSlot] instanceof DeferringPolicy<?> deferring
                && deferring.resumes()) {
            try {
                return run(call, deferringSlot + 1).get();
            } finally {
                deferring.resumed();
            }
        }
        if (!future) {
            return run(call, 0).get();
        }
        boolean pinned = body.ownsThread()
                || !body.movable()
                || method.description().callsMethods()
                || services.transactions().current() != null;
        return call.asFuture(pinned, cached, () -> run(call, 0));
    }

    private Flow<@Nullable Object> run(Call call, int firstSlot) {
        try {
            for (int slot = firstSlot; slot < policies.length; slot++) {
                call.inputs[slot] = policies[slot].read(call);
            }
        } catch (Throwable failure) {
            return Flow.failed(failure);
        }
        return steps[firstSlot].run(call);
    }

    @SuppressWarnings("unchecked") // The slot holds what this same policy read.
    private static <I> Step link(Policy<I> policy, int slot, Step next) {
        return call -> {
            try {
                return policy.run((I) call.inputs[slot], call, next);
            } catch (Throwable failure) {
                return Flow.failed(failure);
            }
        };
    }
}

package dev.corral.internal.limit;

import dev.corral.generated.MethodDescription;
import dev.corral.internal.call.Call;
import dev.corral.internal.call.DeclaredMethod;
import dev.corral.internal.call.Flow;
import dev.corral.internal.call.LockedWaits;
import dev.corral.internal.call.Policy;
import dev.corral.internal.call.Step;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs a method once all of its limits have admitted the call. */
record LimitPolicy(DeclaredMethod method, List<Limit> limits, Admission admission) implements Policy<Claim> {
    @Override
    public Claim read(Call call) {
        MethodDescription description = method.description();
        Claim claim = Claim.empty(limits.size());
        for (int index = 0; index < limits.size(); index++) {
            Limit limit = limits.get(index);
            claim.add(limit, limit.demand(description.limit(index, call).key(), description.cost(index, call)));
        }
        return claim;
    }

    @Override
    public Flow<@Nullable Object> run(Claim claim, Call call, Step next) {
        return admission
                .admit(claim, LockedWaits.of(call))
                .then(refusal -> refusal == null ? next.run(call) : refuse(refusal, call));
    }

    private Flow<@Nullable Object> refuse(Admission.Refusal refusal, Call call) {
        String fallback = refusal.limit().fallback;
        return fallback.isEmpty() ? Flow.failed(refusal.exception()) : call.fallback(method, fallback);
    }
}

package dev.corral.internal.limit;

import dev.corral.CorralSetupException;
import dev.corral.annotations.RateLimited;
import dev.corral.generated.Durations;
import dev.corral.internal.call.Call;
import dev.corral.internal.call.DeclaredMethod;
import dev.corral.internal.call.Feature;
import dev.corral.internal.call.Namesakes;
import dev.corral.internal.call.Namesakes.Term;
import dev.corral.internal.call.Policy;
import dev.corral.internal.call.Services;
import dev.corral.keys.LimitRef;
import dev.corral.keys.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The rate limits of one runtime. */
public final class Limits implements Feature {
    private final Services services;
    private final Admission admission;
    private final Namesakes namesakes = new Namesakes("rate limit");
    private final Map<Source, Limit> bySource = new ConcurrentHashMap<>();

    public Limits(Services services, LimitStore store) {
        this.services = services;
        this.admission = new Admission(services, store);
    }

    @Override
    public Optional<Policy<?>> policyFor(DeclaredMethod method) {
        List<Limit> limits = new ArrayList<>();
        for (RateLimited annotation : method.method().getAnnotationsByType(RateLimited.class)) {
            requireAgreement(annotation, method, limits.size());
            Limit limit = new Limit(annotation, services);
            bySource.putIfAbsent(new Source(method.method().getDeclaringClass(), limit.name), limit);
            limits.add(limit);
        }
        return limits.isEmpty()
                ? Optional.empty()
                : Optional.of(new LimitPolicy(method, List.copyOf(limits), admission));
    }

    /** Takes permits by hand, from a limit whose class has been declared. */
    public void acquire(LimitRef ref, long cost) {
        Limit limit = bySource.get(ref.source());
        if (limit == null) {
            throw new CorralSetupException(
                    ref.source().owner().getName() + " declares no rate limit '"
                            + ref.source().name() + "'.",
                    "Take the reference from the generated Keys class, and rebuild.");
        }
        Claim claim = Claim.empty(1).add(limit, limit.demand(ref.key(), cost));
        Admission.Refusal refusal =
                admission.admit(claim, Call.byHand(services)).get();
        if (refusal != null) {
            throw refusal.exception();
        }
    }

    /** Annotations that share a name share permits, so they must count alike and cannot mix up their keys. */
    private void requireAgreement(RateLimited limit, DeclaredMethod method, int index) {
        namesakes.requireSame(
                limit.name(),
                method.method(),
                Term.shown("limit", limit.limit()),
                Term.shown("per", Durations.parse(limit.per())),
                Term.shown("algorithm", limit.algorithm()),
                Term.shown("burst", Limit.burst(limit, limit.limit())),
                Term.shown("whenDown", limit.whenDown()),
                Term.shown("global", limit.global()));
        namesakes.requireNoKeyConflict(
                limit.name(), method.method(), method.description().limitShape(index));
    }
}

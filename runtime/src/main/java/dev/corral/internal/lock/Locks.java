package dev.corral.internal.lock;

import dev.corral.annotations.DistributedLock;
import dev.corral.internal.call.Call;
import dev.corral.internal.call.DeclaredMethod;
import dev.corral.internal.call.Feature;
import dev.corral.internal.call.Policy;
import dev.corral.internal.call.Services;
import dev.corral.keys.LockRef;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** {@code @DistributedLock}, and the same by hand. */
public final class Locks implements Feature {
    private final Services services;
    private final Declarations declarations;
    private final Holds holds;

    public Locks(Services services, LockStore store) {
        this.services = services;
        this.declarations = new Declarations(services);
        this.holds = new Holds(services, store);
    }

    @Override
    public Optional<Policy<?>> policyFor(DeclaredMethod method) {
        return Optional.ofNullable(method.method().getAnnotation(DistributedLock.class))
                .map(declared -> new LockPolicy(holds, declarations.declare(method, declared), true));
    }

    /** Runs the work under a lock whose class has been declared. */
    @SuppressWarnings({"unchecked", "NullAway"}) // The value is what the work returned.
    public <T extends @Nullable Object> T withLock(LockRef lock, Supplier<T> work) {
        LockTerms terms = declarations.of(lock.source());
        String key = terms.keys().key(lock.key().text());
        Call call = Call.byHand(services, arguments -> work.get());
        return (T) new LockPolicy(holds, terms, false)
                .run(key, call, Call::proceed)
                .get();
    }
}

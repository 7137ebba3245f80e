package dev.corral.internal.engine;

import dev.corral.internal.call.DeclaredMethod;
import dev.corral.internal.call.Feature;
import dev.corral.internal.call.MethodChain;
import dev.corral.internal.call.Policy;
import dev.corral.internal.call.Services;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;

/** The chains of every annotated class that a runtime has met. */
public final class Chains {
    private final Services services;
    private final List<Feature> outermostFirst;
    private final Map<Class<?>, Map<Method, MethodChain>> byClass = new ConcurrentHashMap<>();
    private final ReentrantLock composing = new ReentrantLock();

    Chains(Services services, List<Feature> outermostFirst) {
        this.services = services;
        this.outermostFirst = outermostFirst;
    }

    /** The chain of a method for which {@link Descriptions#annotated} holds. */
    public MethodChain of(Method method) {
        return Objects.requireNonNull(declare(method.getDeclaringClass()).get(method), method::toString);
    }

    /** Checks and composes the annotated methods that the class itself declares. */
    public Map<Method, MethodChain> declare(Class<?> type) {
        Map<Method, MethodChain> known = byClass.get(type);
        if (known != null) {
            return known;
        }
        // Loading generated code may run static initializers that call back in here, so it stays outside the lock.
        List<DeclaredMethod> methods = Descriptions.of(type);
        composing.lock();
        try {
            return byClass.computeIfAbsent(type, absent -> compose(methods));
        } finally {
            composing.unlock();
        }
    }

    /** Every annotated method so far. */
    public List<DeclaredMethod> declared() {
        return byClass.values().stream()
                .flatMap(chains -> chains.values().stream())
                .map(MethodChain::method)
                .toList();
    }

    private Map<Method, MethodChain> compose(List<DeclaredMethod> methods) {
        Map<Method, MethodChain> chains = new HashMap<>();
        for (DeclaredMethod method : methods) {
            List<Policy<?>> policies = new ArrayList<>();
            outermostFirst.forEach(feature -> feature.policyFor(method).ifPresent(policies::add));
            chains.put(method.method(), new MethodChain(services, method, policies));
        }
        return Map.copyOf(chains);
    }
}

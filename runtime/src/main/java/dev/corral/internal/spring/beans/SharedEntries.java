package dev.corral.internal.spring.beans;

import dev.corral.CorralSetupException;
import dev.corral.annotations.StampedeSafe;
import dev.corral.internal.call.DeclaredMethod;
import dev.corral.internal.engine.Chains;
import java.lang.ref.WeakReference;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Stops start-up when two beans would answer from each other's entries. */
final class SharedEntries {
    private final Map<Method, User> firstUsers = new ConcurrentHashMap<>();

    void check(String name, Object target, ProxyPlan plan, Chains chains) {
        for (Method method : plan.inForce()) {
            StampedeSafe cache = method.getAnnotation(StampedeSafe.class);
            if (cache == null || chains.of(method).method().description().callsMethods()) {
                continue;
            }
            User first = firstUsers.computeIfAbsent(method, absent -> new User(name, new WeakReference<>(target)));
            if (!first.name().equals(name) && !first.target().refersTo(target)) {
                throw new CorralSetupException(
                        "Beans '" + first.name() + "' and '" + name + "' would share the entries of cache '"
                                + cache.name() + "': nothing in the key of " + DeclaredMethod.label(method)
                                + " tells them apart.",
                        "Give " + method.getDeclaringClass().getSimpleName()
                                + " a method such as scope(), which returns what differs"
                                + " between them, or a constant if they may share. Then start the key with it:\n"
                                + "  @CacheKey(\"{scope()}:...\")");
            }
        }
    }

    private record User(String name, WeakReference<Object> target) {}
}

package dev.corral.internal.spring.beans;

import dev.corral.CorralSetupException;
import dev.corral.annotations.CacheKey;
import dev.corral.annotations.StampedeSafe;
import dev.corral.internal.call.DeclaredMethod;
import dev.corral.internal.engine.Chains;
import java.lang.ref.WeakReference;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.BeanUtils;
import org.springframework.util.ReflectionUtils;

/** Refuses a bean that would answer from another's entries: one of another name, or a scoped one with other state. */
final class SharedEntries {
    private final Map<Method, User> firstUsers = new ConcurrentHashMap<>();

    void check(String name, Object target, ProxyPlan plan, Chains chains) {
        for (Method method : plan.inForce()) {
            StampedeSafe cache = method.getAnnotation(StampedeSafe.class);
            if (cache == null
                    || ignoresThis(method)
                    || chains.of(method).method().description().callsMethods()) {
                continue;
            }
            User user = new User(name, new WeakReference<>(target), stateOf(target, plan.targetClass()));
            User first = firstUsers.computeIfAbsent(method, absent -> user);
            if (!first.target().refersTo(target)) {
                first.describeWith(user).ifPresent(both -> {
                    throw new CorralSetupException(
                            both + " would share the entries of cache '" + cache.name() + "': nothing in the key of "
                                    + DeclaredMethod.label(method) + " tells them apart.",
                            "Give " + method.getDeclaringClass().getSimpleName()
                                    + " a method such as scope(), which returns what differs"
                                    + " between them. Then start the key with it:\n"
                                    + "  @CacheKey(\"{scope()}:...\")\nIf they may share, say so:\n  @CacheKey(ignore = \"this\")");
                });
            }
        }
    }

    private static boolean ignoresThis(Method method) {
        CacheKey key = method.getAnnotation(CacheKey.class);
        return key != null
                && Arrays.stream(key.ignore()).anyMatch(name -> name.strip().equals("this"));
    }

    /** The class, and the final fields that hold plain values: what a factory's arguments usually end up in. */
    private static Map<String, @Nullable Object> stateOf(Object target, Class<?> type) {
        Map<String, @Nullable Object> state = new LinkedHashMap<>();
        state.put("class", type);
        ReflectionUtils.doWithFields(
                type,
                field ->
                        state.put(field.getDeclaringClass().getSimpleName() + "." + field.getName(), field.get(target)),
                field -> (field.getModifiers() & (Modifier.FINAL | Modifier.STATIC)) == Modifier.FINAL
                        && BeanUtils.isSimpleValueType(field.getType())
                        // Counters and buffers are numbers and text too, but not values.
                        && !field.getType().getName().matches("java\\.util\\.concurrent\\..*|java\\.lang\\.StringB.*")
                        && field.trySetAccessible());
        return state;
    }

    private record User(String name, WeakReference<Object> target, Map<String, @Nullable Object> state) {
        /** Names the two if they differ. It gives no value, which could be a secret. */
        Optional<String> describeWith(User other) {
            if (!name.equals(other.name)) {
                return Optional.of("Beans '" + name + "' and '" + other.name + "'");
            }
            return state.keySet().stream()
                    .filter(part -> !Objects.equals(state.get(part), other.state.get(part)))
                    .findFirst()
                    .map(part -> "Two instances of bean '" + name + "' that differ in " + part);
        }
    }
}

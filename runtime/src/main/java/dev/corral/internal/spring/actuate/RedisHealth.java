package dev.corral.internal.spring.actuate;

import dev.corral.internal.redis.link.RedisLink;
import dev.corral.internal.spring.beans.ContextRuntime;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The health indicator, for either Boot's interface. An outage is {@code DEGRADED}, a status that Boot leaves out of
 * every aggregate: restarting the application, or taking it out of service, would not bring Redis back.
 */
final class RedisHealth implements InvocationHandler {
    private final List<RedisLink> links;

    private RedisHealth(List<RedisLink> links) {
        this.links = links;
    }

    /** The factory method that {@link HealthRegistrar} names. */
    static <T> T indicator(Class<T> type, ContextRuntime runtime) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(),
                new Class<?>[] {type},
                new RedisHealth(runtime.engine().links())));
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
        if (method.isDefault()) {
            return InvocationHandler.invokeDefault(proxy, method, arguments);
        }
        return switch (method.getName()) {
            case "health" -> health(method.getReturnType());
            case "equals" -> proxy == arguments[0];
            default -> method.invoke(this, arguments);
        };
    }

    private Object health(Class<?> health) throws ReflectiveOperationException {
        Map<String, String> details = new LinkedHashMap<>();
        details.put("store", links.isEmpty() ? "memory" : "redis");
        links.forEach(link -> details.put(link.toString(), link.available() ? "available" : "unavailable"));
        Object builder = health.getMethod("status", String.class)
                .invoke(null, details.containsValue("unavailable") ? "DEGRADED" : "UP");
        builder.getClass().getMethod("withDetails", Map.class).invoke(builder, details);
        return builder.getClass().getMethod("build").invoke(builder);
    }
}

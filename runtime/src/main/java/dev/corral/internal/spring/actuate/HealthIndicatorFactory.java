package dev.corral.internal.spring.actuate;

import dev.corral.internal.redis.link.RedisLink;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.FactoryBean;
import org.springframework.util.ClassUtils;

/**
 * Makes the health indicator. Boot 3.5 and 4 have the same interface in different packages, so a JDK proxy implements it.
 *
 * <p>An outage is {@code DEGRADED}, a status that Boot leaves out of every aggregate: restarting the application, or
 * taking it out of service, would not bring Redis back.
 */
final class HealthIndicatorFactory implements FactoryBean<Object> {
    private static final ClassLoader LOADER = HealthIndicatorFactory.class.getClassLoader();

    private final List<RedisLink> links;
    private final @Nullable Class<?> type = Stream.of(
                    "org.springframework.boot.health.contributor.HealthIndicator", "org.springframework.boot.actuate.health.HealthIndicator")
            .filter(name -> ClassUtils.isPresent(name, LOADER))
            .findFirst()
            .map(name -> ClassUtils.resolveClassName(name, LOADER))
            .orElse(null);

    HealthIndicatorFactory(List<RedisLink> links) {
        this.links = links;
    }

    @Override
    public @Nullable Class<?> getObjectType() {
        return type;
    }

    @Override
    public @Nullable Object getObject() {
        return type == null ? null : Proxy.newProxyInstance(LOADER, new Class<?>[] {type}, this::answer);
    }

    private Object answer(Object proxy, Method method, Object[] arguments) throws Throwable {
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
        Object builder = health.getMethod("status", String.class).invoke(null, details.containsValue("unavailable") ? "DEGRADED" : "UP");
        builder.getClass().getMethod("withDetails", Map.class).invoke(builder, details);
        return builder.getClass().getMethod("build").invoke(builder);
    }
}

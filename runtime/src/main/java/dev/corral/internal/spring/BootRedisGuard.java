package dev.corral.internal.spring;

import dev.corral.CorralSetupException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.config.BeanFactoryPostProcessor;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.beans.factory.support.BeanDefinitionRegistry;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.env.Environment;
import org.springframework.util.ClassUtils;

/**
 * Keeps Corral's dependencies, Spring Data Redis and Lettuce, from changing an application through Boot's class-path
 * conditions.
 *
 * <p>A packaged application does not show whether it had those libraries before. Where a wrong guess would change its
 * data or its client, start-up therefore stops and asks for one property.
 */
final class BootRedisGuard implements BeanFactoryPostProcessor {
    private static final String BOOT_3_CACHE = "org.springframework.boot.autoconfigure.cache.";

    @Override
    public void postProcessBeanFactory(ConfigurableListableBeanFactory beans) {
        Binder properties =
                Binder.get(beans.getBean(ConfigurableApplicationContext.ENVIRONMENT_BEAN_NAME, Environment.class));
        checkCacheManager(beans, properties);
        checkClient(beans, properties);
        dropUnwantedHealth(beans, properties);
    }

    private static void checkCacheManager(ConfigurableListableBeanFactory beans, Binder properties) {
        if (!madeBy(beans, Pattern.quote(BOOT_3_CACHE + "RedisCacheConfiguration"))
                        .isEmpty()
                && !isSet(properties, "spring.cache.type")
                && under(properties, "spring.cache.redis").isEmpty()
                && !hasBean(beans, BOOT_3_CACHE + "RedisCacheManagerBuilderCustomizer")
                && !hasBean(beans, "org.springframework.data.redis.cache.RedisCacheConfiguration")) {
            throw new CorralSetupException(
                    "Spring Boot would keep this application's @Cacheable caches in Redis, perhaps only because Corral brought"
                            + " Spring Data Redis.",
                    "Say where they were until now, with one of\n  spring.cache.type=simple\n  spring.cache.type=caffeine\n"
                            + "  spring.cache.type=redis");
        }
    }

    private static void checkClient(ConfigurableListableBeanFactory beans, Binder properties) {
        boolean bootChoseLettuce =
                madeBy(beans, "org\\.springframework\\.boot\\..*\\.LettuceConnectionConfiguration").stream()
                        .anyMatch(name -> name.startsWith("redisConnectionFactory"));
        if (bootChoseLettuce
                && ClassUtils.isPresent("redis.clients.jedis.Jedis", beans.getBeanClassLoader())
                && !isSet(properties, "spring.data.redis.client-type")
                && under(properties, "spring.data.redis.lettuce").isEmpty()) {
            throw new CorralSetupException(
                    "This application has Jedis, but Spring Boot would connect it with Lettuce, perhaps only"
                            + " because Corral brought Lettuce.",
                    "Say which client its own Redis access uses, with one of\n  spring.data.redis.client-type=jedis\n"
                            + "  spring.data.redis.client-type=lettuce");
        }
    }

    /** Corral's own indicator still shows an outage. */
    private static void dropUnwantedHealth(ConfigurableListableBeanFactory beans, Binder properties) {
        List<String> indicators =
                madeBy(beans, "org\\.springframework\\.boot\\.actuate\\.autoconfigure\\.data\\.redis\\..*");
        boolean wanted = isSet(properties, "management.health.redis.enabled")
                || under(properties, "management.endpoint.health.group").values().stream()
                        .anyMatch(value -> value.contains("redis"));
        if (!indicators.isEmpty() && !wanted) {
            indicators.forEach(((BeanDefinitionRegistry) beans)::removeBeanDefinition);
            LoggerFactory.getLogger(BootRedisGuard.class)
                    .info(
                            "Spring Boot's redis health indicator is off, so that an outage does not turn /actuator/health DOWN."
                                    + " Set management.health.redis.enabled=true to have it.");
        }
    }

    /** The beans that a configuration class with a matching name defines. */
    private static List<String> madeBy(ConfigurableListableBeanFactory beans, String configuration) {
        Pattern pattern = Pattern.compile(configuration);
        return Arrays.stream(beans.getBeanDefinitionNames())
                .filter(name -> pattern.matcher(
                                String.valueOf(beans.getBeanDefinition(name).getFactoryBeanName()))
                        .matches())
                .toList();
    }

    private static boolean hasBean(ConfigurableListableBeanFactory beans, String type) {
        return beans.getBeanNamesForType(ClassUtils.resolveClassName(type, beans.getBeanClassLoader()), true, false)
                        .length
                > 0;
    }

    private static boolean isSet(Binder properties, String name) {
        return properties.bind(name, String.class).isBound();
    }

    private static Map<String, String> under(Binder properties, String prefix) {
        return properties
                .bind(prefix, Bindable.mapOf(String.class, String.class))
                .orElseGet(Map::of);
    }
}

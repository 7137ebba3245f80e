package dev.corral.internal.spring.actuate;

import dev.corral.internal.spring.beans.ContextRuntime;
import java.util.stream.Stream;
import org.springframework.beans.factory.support.BeanDefinitionBuilder;
import org.springframework.beans.factory.support.BeanDefinitionRegistry;
import org.springframework.beans.factory.support.RootBeanDefinition;
import org.springframework.context.annotation.ImportBeanDefinitionRegistrar;
import org.springframework.core.env.Environment;
import org.springframework.core.type.AnnotationMetadata;
import org.springframework.util.ClassUtils;

/**
 * Defines the health indicator. Boot 3.5 and 4 keep its interface in different packages, so no method can declare it.
 */
final class HealthRegistrar implements ImportBeanDefinitionRegistrar {
    private final Environment environment;

    HealthRegistrar(Environment environment) {
        this.environment = environment;
    }

    @Override
    public void registerBeanDefinitions(AnnotationMetadata importer, BeanDefinitionRegistry registry) {
        ClassLoader loader = HealthRegistrar.class.getClassLoader();
        boolean byDefault = environment.getProperty("management.health.defaults.enabled", Boolean.class, true);
        if (environment.getProperty("management.health.corral.enabled", Boolean.class, byDefault)) {
            Stream.of(
                            "org.springframework.boot.health.contributor.HealthIndicator",
                            "org.springframework.boot.actuate.health.HealthIndicator")
                    .filter(name -> ClassUtils.isPresent(name, loader))
                    .findFirst()
                    .ifPresent(name -> registry.registerBeanDefinition(
                            "corralHealthIndicator", define(ClassUtils.resolveClassName(name, loader))));
        }
    }

    private static RootBeanDefinition define(Class<?> type) {
        RootBeanDefinition definition =
                (RootBeanDefinition) BeanDefinitionBuilder.rootBeanDefinition(RedisHealth.class, "indicator")
                        .addConstructorArgValue(type)
                        .addConstructorArgReference(ContextRuntime.BEAN_NAME)
                        .getBeanDefinition();
        definition.setTargetType(type);
        return definition;
    }
}

package dev.corral.internal.spring.actuate;

import dev.corral.internal.spring.beans.ContextRuntime;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Imported by the auto-configuration. */
@Configuration(proxyBeanMethods = false)
@ConditionalOnClass(name = "org.springframework.boot.actuate.endpoint.annotation.Endpoint")
public final class ActuatorConfiguration {
    @Bean
    CorralEndpoint corralEndpoint(ContextRuntime runtime) {
        return new CorralEndpoint(runtime.engine());
    }

    @Bean
    @ConditionalOnProperty(name = "management.health.corral.enabled", matchIfMissing = true)
    HealthIndicatorFactory corralHealthIndicator(ContextRuntime runtime) {
        return new HealthIndicatorFactory(runtime.engine().links());
    }
}

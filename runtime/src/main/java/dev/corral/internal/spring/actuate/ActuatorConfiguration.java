package dev.corral.internal.spring.actuate;

import dev.corral.internal.spring.beans.ContextRuntime;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;

/** Imported by the auto-configuration. */
@Configuration(proxyBeanMethods = false)
@ConditionalOnClass(name = "org.springframework.boot.actuate.endpoint.annotation.Endpoint")
@Import(HealthRegistrar.class)
public final class ActuatorConfiguration {
    @Bean
    CorralEndpoint corralEndpoint(ContextRuntime runtime) {
        return new CorralEndpoint(runtime.engine());
    }
}

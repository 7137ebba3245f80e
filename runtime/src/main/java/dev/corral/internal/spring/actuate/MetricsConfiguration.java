package dev.corral.internal.spring.actuate;

import io.micrometer.core.instrument.MeterRegistry;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Imported by the auto-configuration. */
@Configuration(proxyBeanMethods = false)
@ConditionalOnClass(name = "io.micrometer.core.instrument.MeterRegistry")
public final class MetricsConfiguration {
    public static final String BEAN_NAME = "corralMetrics";

    @Bean(BEAN_NAME)
    MicrometerMetrics corralMetrics(ObjectProvider<MeterRegistry> registry) {
        return new MicrometerMetrics(registry);
    }
}

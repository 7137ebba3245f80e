package dev.corral.internal.spring.web;

import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.autoconfigure.condition.ConditionalOnWebApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Imported by the auto-configuration. */
@Configuration(proxyBeanMethods = false)
@ConditionalOnWebApplication(type = ConditionalOnWebApplication.Type.SERVLET)
@ConditionalOnClass(name = "org.springframework.web.servlet.DispatcherServlet")
public final class WebConfiguration {
    @Bean
    RequestStartFilter corralRequestStartFilter() {
        return new RequestStartFilter();
    }

    @Bean
    RefusalResolver corralRefusalResolver() {
        return new RefusalResolver();
    }
}

package dev.corral.internal.spring;

import dev.corral.internal.engine.Engine;
import dev.corral.internal.spring.actuate.ActuatorConfiguration;
import dev.corral.internal.spring.actuate.MetricsConfiguration;
import dev.corral.internal.spring.beans.BeanInstaller;
import dev.corral.internal.spring.beans.ContextRuntime;
import dev.corral.internal.spring.beans.EarlyProxies;
import dev.corral.internal.spring.web.WebConfiguration;
import org.springframework.beans.factory.config.BeanDefinition;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;
import org.springframework.context.annotation.Role;

/** The whole set-up. The post-processors take no arguments, so that making them makes no other bean too early. */
@AutoConfiguration
@Role(BeanDefinition.ROLE_INFRASTRUCTURE)
@Import({MetricsConfiguration.class, ActuatorConfiguration.class, WebConfiguration.class})
public final class CorralAutoConfiguration {
    @Bean(BeanInstaller.BEAN_NAME)
    static BeanInstaller corralBeanInstaller() {
        return new BeanInstaller();
    }

    @Bean
    static EarlyProxies corralEarlyProxies() {
        return new EarlyProxies();
    }

    @Bean
    static TransactionWatcher corralTransactionWatcher() {
        return new TransactionWatcher();
    }

    @Bean(ContextRuntime.BEAN_NAME)
    ContextRuntime corralRuntime(ConfigurableApplicationContext context, BeanInstaller installer, TransactionWatcher watcher) {
        Engine engine = Engine.start(BootHost.of(context, watcher.transactions()));
        installer.closeLast(engine);
        return new ContextRuntime(engine, context.getBeanFactory());
    }

    /** The installer closes it, after every other bean's destroy method. */
    @Bean(destroyMethod = "")
    Engine corral(ContextRuntime runtime) {
        return runtime.engine();
    }

    @Bean
    CorralLifecycle corralLifecycle(ContextRuntime runtime) {
        return new CorralLifecycle(runtime.engine());
    }

    @Bean
    Readiness corralReadiness(ContextRuntime runtime) {
        return new Readiness(runtime.engine());
    }
}

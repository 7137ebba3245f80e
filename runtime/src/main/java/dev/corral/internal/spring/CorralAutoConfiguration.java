package dev.corral.internal.spring;

import dev.corral.internal.engine.Engine;
import dev.corral.internal.spring.actuate.ActuatorConfiguration;
import dev.corral.internal.spring.actuate.MetricsConfiguration;
import dev.corral.internal.spring.beans.BeanInstaller;
import dev.corral.internal.spring.beans.BeanReceiver;
import dev.corral.internal.spring.beans.ContextRuntime;
import dev.corral.internal.spring.beans.EarlyProxies;
import dev.corral.internal.spring.web.WebConfiguration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.config.BeanDefinition;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.context.ApplicationContext;
import org.springframework.context.ApplicationContextAware;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;
import org.springframework.context.annotation.Lazy;
import org.springframework.context.annotation.Role;

/** The whole set-up. The post-processors take no arguments, so that making them makes no other bean too early. */
@AutoConfiguration
@Role(BeanDefinition.ROLE_INFRASTRUCTURE)
@Import({MetricsConfiguration.class, ActuatorConfiguration.class, WebConfiguration.class})
public final class CorralAutoConfiguration implements ApplicationContextAware {
    private static final String WATCHER = "corralTransactionWatcher";

    private @Nullable ConfigurableApplicationContext context;

    @Override
    public void setApplicationContext(ApplicationContext context) {
        this.context = (ConfigurableApplicationContext) context;
    }

    @Bean
    static BootRedisGuard corralBootRedisGuard() {
        return new BootRedisGuard();
    }

    @Bean(BeanInstaller.BEAN_NAME)
    static BeanInstaller corralBeanInstaller() {
        return new BeanInstaller();
    }

    @Bean
    static EarlyProxies corralEarlyProxies() {
        return new EarlyProxies();
    }

    @Bean(WATCHER)
    static TransactionWatcher corralTransactionWatcher() {
        return new TransactionWatcher();
    }

    /** Finds its parts by name: a search by type makes factory beans, which may need this very runtime. */
    @Bean(ContextRuntime.BEAN_NAME)
    ContextRuntime corralRuntime() {
        ConfigurableApplicationContext beans = Objects.requireNonNull(context);
        Engine engine = Engine.start(BootHost.of(
                beans, beans.getBean(WATCHER, TransactionWatcher.class).transactions()));
        beans.getBean(BeanInstaller.BEAN_NAME, BeanInstaller.class).closeLast(engine);
        engine.queues().receiversFrom(() -> BeanReceiver.allIn(beans.getBeanFactory()));
        return new ContextRuntime(engine, beans.getBeanFactory());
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
    @Lazy(false)
    OutboxLifecycle corralOutbox(ContextRuntime runtime) {
        return new OutboxLifecycle(runtime.engine(), Objects.requireNonNull(context));
    }

    @Bean
    Readiness corralReadiness(ContextRuntime runtime) {
        return new Readiness(runtime.engine());
    }
}

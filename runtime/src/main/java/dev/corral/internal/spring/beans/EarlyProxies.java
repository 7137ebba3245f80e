package dev.corral.internal.spring.beans;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.beans.factory.BeanFactoryAware;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.core.Ordered;

/**
 * Makes the proxy that a bean needs right after Spring's auto-proxying. The post-processors that register listener
 * methods come later, and must keep the proxy and not the bare bean.
 */
public final class EarlyProxies implements BeanPostProcessor, Ordered, BeanFactoryAware {
    private @Nullable Proxies proxies;

    @Override
    public void setBeanFactory(BeanFactory beans) {
        proxies = beans.getBean(BeanInstaller.BEAN_NAME, BeanInstaller.class).proxies();
    }

    @Override
    public int getOrder() {
        return HIGHEST_PRECEDENCE + 1;
    }

    @Override
    public Object postProcessAfterInitialization(Object bean, String name) {
        return Objects.requireNonNull(proxies).exposedEarly(name) ? bean : proxies.ensureProxy(bean);
    }
}

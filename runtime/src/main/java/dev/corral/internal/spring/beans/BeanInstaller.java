package dev.corral.internal.spring.beans;

import dev.corral.CorralSetupException;
import dev.corral.internal.engine.Engine;
import dev.corral.internal.weave.OpenRuntime;
import dev.corral.internal.weave.SkippedAdvice;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.aop.framework.Advised;
import org.springframework.aop.support.AopUtils;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.beans.factory.BeanFactoryAware;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.beans.factory.config.SmartInstantiationAwareBeanPostProcessor;
import org.springframework.beans.factory.support.MergedBeanDefinitionPostProcessor;
import org.springframework.beans.factory.support.RootBeanDefinition;
import org.springframework.core.PriorityOrdered;
import org.springframework.util.ClassUtils;

/**
 * Takes each annotated bean through its life. A woven bean gets no proxy for Corral's sake; where it has one anyway,
 * Corral joins that proxy's advice, so that a hit opens no transaction.
 *
 * <p>Spring makes a priority-ordered post-processor first, so this one sees every bean and is destroyed after them all.
 * It runs a merged-definition post-processor last, so this one sees each proxy complete.
 */
public final class BeanInstaller
        implements SmartInstantiationAwareBeanPostProcessor,
                MergedBeanDefinitionPostProcessor,
                PriorityOrdered,
                BeanFactoryAware,
                DisposableBean {
    public static final String BEAN_NAME = "corralBeanInstaller";

    private final SharedEntries sharedEntries = new SharedEntries();
    private @Nullable Parts parts;
    private volatile @Nullable Engine engine;

    @Override
    public void setBeanFactory(BeanFactory factory) {
        ConfigurableListableBeanFactory beans = (ConfigurableListableBeanFactory) factory;
        parts = new Parts(beans, OpenRuntime.open(() -> started().engine()), new Proxies(beans));
    }

    /** Keeps the engine open for other beans' destroy methods. */
    public void closeLast(Engine started) {
        engine = started;
    }

    @Override
    public void destroy() {
        Engine started = engine;
        try {
            if (started != null) {
                started.close();
            }
        } finally {
            parts().runtime().close();
        }
    }

    /** Ahead of the post-processor that calls {@code @PostConstruct} methods. */
    @Override
    public int getOrder() {
        return HIGHEST_PRECEDENCE;
    }

    @Override
    public void postProcessMergedBeanDefinition(RootBeanDefinition definition, Class<?> type, String name) {}

    @Override
    public boolean postProcessAfterInstantiation(Object bean, String name) {
        Class<?> type = ClassUtils.getUserClass(bean);
        if (ProxyPlan.concerns(type)) {
            ContextRuntime runtime = started();
            runtime.check(type);
            if (!AopUtils.isAopProxy(bean)) {
                parts().runtime().adopt(bean, new ComingAdvice(bean, name, parts().beans(), runtime.order()));
            }
        }
        return true;
    }

    @Override
    public Object getEarlyBeanReference(Object bean, String name) {
        proxies().markExposedEarly(name);
        return install(bean, name);
    }

    @Override
    public Object postProcessAfterInitialization(Object bean, String name) {
        return proxies().unmark(name) ? bean : install(bean, name);
    }

    Proxies proxies() {
        return parts().proxies();
    }

    private Object install(Object bean, String name) {
        ProxyPlan plan = proxies().planFor(bean);
        if (plan == null) {
            return bean;
        }
        ContextRuntime runtime = started();
        Object target = Proxies.targetOf(bean);
        runtime.check(ClassUtils.getUserClass(bean));
        runtime.check(plan.targetClass());
        if (parts().beans().containsBeanDefinition(name)) {
            sharedEntries.check(name, target, plan, runtime.engine().chains());
        }
        Object exposed = proxies().ensureProxy(bean);
        SkippedAdvice skipped = SkippedAdvice.NONE;
        if (exposed instanceof Advised proxy && !proxy.isFrozen()) {
            if (ProxyAdvice.includesCorral(proxy)) {
                return exposed;
            }
            ProxyAdvice advice = ProxyAdvice.of(proxy, plan.targetClass(), runtime.order());
            plan.checkReachable(exposed);
            new CorralAdvice(plan, advice, target, runtime.engine().chains()).addTo(proxy);
            parts().runtime().adopt(exposed, SkippedAdvice.NONE);
            skipped = advice;
        } else if (plan.needsProxy()) {
            throw new CorralSetupException(
                    "Corral's annotations reach bean '" + name + "' only through its proxy, which is frozen or opaque.",
                    "Leave the proxy open to more advice, or annotate the implementing methods and weave them.");
        }
        if (ProxyPlan.concerns(plan.targetClass())) {
            parts().runtime().adopt(target, skipped);
        }
        return exposed;
    }

    private ContextRuntime started() {
        return parts().beans().getBean(ContextRuntime.BEAN_NAME, ContextRuntime.class);
    }

    private Parts parts() {
        return Objects.requireNonNull(parts);
    }

    private record Parts(ConfigurableListableBeanFactory beans, OpenRuntime runtime, Proxies proxies) {}
}

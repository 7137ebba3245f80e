package dev.corral.internal.spring.beans;

import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.aop.framework.Advised;
import org.springframework.aop.framework.AopProxyUtils;
import org.springframework.aop.framework.ProxyFactory;
import org.springframework.aop.support.AopUtils;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.util.ClassUtils;

/** Knows which beans of one context need a proxy for Corral, and makes those that are missing. */
final class Proxies {
    private final ConfigurableListableBeanFactory beans;
    private final Map<List<Class<?>>, ProxyPlan> plans = new ConcurrentHashMap<>();
    private final Set<String> exposedEarly = ConcurrentHashMap.newKeySet();

    Proxies(ConfigurableListableBeanFactory beans) {
        this.beans = beans;
    }

    /** The object behind any number of proxies. */
    static Object targetOf(Object bean) {
        Object target = AopProxyUtils.getSingletonTarget(bean);
        return target == null ? bean : targetOf(target);
    }

    /** Null without annotations, and for a scoped or pooling proxy, whose targets are beans of their own. */
    @Nullable
    ProxyPlan planFor(Object bean) {
        if (!ProxyPlan.concerns(bean.getClass()) && !AopUtils.isAopProxy(bean)) {
            return null;
        }
        Object target = targetOf(bean);
        if (target instanceof Advised proxy && !proxy.getTargetSource().isStatic()) {
            return null;
        }
        Class<?> exposed = bean.getClass();
        Class<?> targetClass = ClassUtils.getUserClass(target);
        if (!ProxyPlan.concerns(exposed) && !ProxyPlan.concerns(targetClass)) {
            return null;
        }
        List<Class<?>> key = List.of(exposed, targetClass);
        ProxyPlan plan = plans.get(key);
        if (plan == null) {
            plan = new ProxyPlan(exposed, targetClass, beans);
            plans.put(key, plan);
        }
        return plan;
    }

    /** The bean, or a proxy with no advice yet if it needs one and has none. */
    Object ensureProxy(Object bean) {
        ProxyPlan plan = AopUtils.isAopProxy(bean) ? null : planFor(bean);
        if (plan == null || !plan.needsProxy()) {
            return bean;
        }
        Class<?> type = bean.getClass();
        ProxyFactory factory = new ProxyFactory(bean);
        factory.setProxyTargetClass(!Modifier.isFinal(type.getModifiers()) && !Proxy.isProxyClass(type));
        if (!factory.isProxyTargetClass() && factory.getProxiedInterfaces().length == 0) {
            plan.checkReachable(bean);
        }
        return factory.getProxy(beans.getBeanClassLoader());
    }

    /** Notes a bean that a circular reference has already got, with its proxy. It must not get a second. */
    void markExposedEarly(String name) {
        exposedEarly.add(name);
    }

    boolean exposedEarly(String name) {
        return exposedEarly.contains(name);
    }

    /** Whether the bean was marked. */
    boolean unmark(String name) {
        return exposedEarly.remove(name);
    }
}

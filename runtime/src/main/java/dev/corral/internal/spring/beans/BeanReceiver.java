package dev.corral.internal.spring.beans;

import dev.corral.internal.queue.Receiver;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.aop.Advisor;
import org.springframework.aop.framework.Advised;
import org.springframework.aop.framework.AdvisedSupport;
import org.springframework.aop.framework.ReflectiveMethodInvocation;
import org.springframework.aop.scope.ScopedProxyUtils;
import org.springframework.aop.support.AopUtils;
import org.springframework.beans.factory.config.BeanDefinition;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.util.ClassUtils;

/**
 * A singleton bean that workers run queued calls on, with its proxy's advice. Two kinds of advice did their work when
 * the call was queued, and are left out: {@code @Async}, which would have the call count as done before it ran, and
 * security outside Corral, which would find nobody signed in.
 */
public final class BeanReceiver implements Receiver {
    private final ConfigurableListableBeanFactory beans;
    private final String name;
    private final Class<?> type;
    private volatile @Nullable AdvisedSupport advice;

    private BeanReceiver(ConfigurableListableBeanFactory beans, String name, Class<?> type) {
        this.beans = beans;
        this.name = name;
        this.type = type;
    }

    /** Makes no bean: a lazy one waits for its first call. */
    public static List<Receiver> allIn(ConfigurableListableBeanFactory beans) {
        List<Receiver> receivers = new ArrayList<>();
        for (String name : beans.getBeanDefinitionNames()) {
            BeanDefinition definition = beans.getMergedBeanDefinition(name);
            boolean single = definition.isSingleton()
                    && !definition.isAbstract()
                    && !beans.containsBeanDefinition(ScopedProxyUtils.getTargetBeanName(name));
            Class<?> type = single ? typeOf(name, beans) : null;
            if (type != null) {
                receivers.add(new BeanReceiver(beans, name, type));
            }
        }
        return receivers;
    }

    @Override
    public Class<?> type() {
        return type;
    }

    @Override
    public void invoke(Method method, @Nullable Object[] arguments) throws Throwable {
        Object bean = beans.getBean(name);
        if (!(bean instanceof Advised proxy)) {
            AopUtils.invokeJoinpointUsingReflection(bean, method, arguments);
            return;
        }
        // A further proxy inside this one could not pass a private or final method on.
        Object target = (method.getModifiers() & (Modifier.PRIVATE | Modifier.FINAL)) == 0
                ? proxy.getTargetSource().getTarget()
                : Proxies.targetOf(bean);
        Class<?> targetClass = target == null ? null : target.getClass();
        List<Object> interceptors = adviceOf(proxy).getInterceptorsAndDynamicInterceptionAdvice(method, targetClass);
        new ReflectiveMethodInvocation(bean, target, method, arguments, targetClass, interceptors) {}.proceed();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BeanReceiver receiver && receiver.name.equals(name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return "bean '" + name + "'";
    }

    private AdvisedSupport adviceOf(Advised proxy) {
        AdvisedSupport kept = advice;
        if (kept == null) {
            kept = new AdvisedSupport();
            boolean outside = true;
            for (Advisor advisor : proxy.getAdvisors()) {
                outside &= !CorralAdvice.isOwn(advisor);
                AdviceKind kind = AdviceKind.of(advisor);
                if (kind != AdviceKind.ASYNC && !(outside && kind == AdviceKind.SECURITY)) {
                    kept.addAdvisor(advisor);
                }
            }
            advice = kept;
        }
        return kept;
    }

    private static @Nullable Class<?> typeOf(String name, ConfigurableListableBeanFactory beans) {
        // An interface proxy hides its target's class.
        Object made = beans.containsSingleton(name) ? beans.getSingleton(name) : null;
        return AopUtils.isAopProxy(made)
                ? ClassUtils.getUserClass(Proxies.targetOf(Objects.requireNonNull(made)))
                : beans.getType(name, false);
    }
}

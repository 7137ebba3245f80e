package dev.corral.internal.spring.beans;

import dev.corral.internal.weave.SkippedAdvice;
import java.lang.ref.WeakReference;
import java.lang.reflect.Method;
import java.util.function.Supplier;
import org.springframework.aop.config.AopConfigUtils;
import org.springframework.aop.framework.Advised;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.util.ClassUtils;
import org.springframework.util.function.SingletonSupplier;

/** The advice that a bean will have, for its self-calls from {@code @PostConstruct}. Learnt from a throwaway proxy. */
final class ComingAdvice implements SkippedAdvice {
    private final Supplier<SkippedAdvice> advice;

    ComingAdvice(Object bean, String name, BeanFactory beans, int order) {
        // Weak, since this is the value under which the bean is weakly held.
        WeakReference<Object> held = new WeakReference<>(bean);
        this.advice = SingletonSupplier.of(() -> {
            Object alive = held.get();
            if (alive == null || !beans.containsBean(AopConfigUtils.AUTO_PROXY_CREATOR_BEAN_NAME)) {
                return NONE;
            }
            // Under another name, so that the auto-proxy creator's notes on the real bean stay as they are.
            Object trial = beans.getBean(AopConfigUtils.AUTO_PROXY_CREATOR_BEAN_NAME, BeanPostProcessor.class)
                    .postProcessAfterInitialization(alive, name + "#trial");
            return trial instanceof Advised proxy ? ProxyAdvice.of(proxy, ClassUtils.getUserClass(alive), order) : NONE;
        });
    }

    @Override
    public boolean mayChangeResult(Method method) {
        return advice.get().mayChangeResult(method);
    }

    @Override
    public boolean needsCallersThread(Method method) {
        return advice.get().needsCallersThread(method);
    }
}

package dev.corral.benchmarks.subject;

import java.lang.reflect.Method;
import org.aopalliance.intercept.MethodInterceptor;
import org.aopalliance.intercept.MethodInvocation;
import org.springframework.aop.Advisor;
import org.springframework.aop.support.DefaultPointcutAdvisor;
import org.springframework.aop.support.StaticMethodMatcherPointcut;
import org.springframework.beans.factory.config.BeanDefinition;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Role;

/**
 * Gives Corral's beans a Spring proxy, as one {@code @Transactional} method on each would. A woven bean has none
 * otherwise. The advice is on a method that no row calls.
 */
public final class Proxies {
    @Bean
    @Role(BeanDefinition.ROLE_INFRASTRUCTURE)
    static Advisor idleAdvisor() {
        var pointcut = new StaticMethodMatcherPointcut() {
            @Override
            public boolean matches(Method method, Class<?> type) {
                return (type == CorralProducts.class || type == CorralGuards.class || type == CorralQueue.class)
                        && method.getName().equals("toString");
            }
        };
        return new DefaultPointcutAdvisor(pointcut, (MethodInterceptor) MethodInvocation::proceed);
    }
}

package dev.corral.internal.spring.beans;

import dev.corral.internal.call.MethodChain;
import dev.corral.internal.engine.Chains;
import dev.corral.internal.weave.AnnotatedMethods;
import dev.corral.internal.weave.Handoff;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.aopalliance.intercept.MethodInterceptor;
import org.aopalliance.intercept.MethodInvocation;
import org.jspecify.annotations.Nullable;
import org.springframework.aop.Advisor;
import org.springframework.aop.ProxyMethodInvocation;
import org.springframework.aop.framework.Advised;
import org.springframework.aop.support.StaticMethodMatcherPointcutAdvisor;

/** Corral on one bean's proxy: an outer advisor that runs the chain, and an innermost one that hands the call off. */
final class CorralAdvice {
    private final ProxyPlan plan;
    private final ProxyAdvice others;
    private final Object target;
    private final Chains chains;
    private final Map<Method, ProxiedMethod> methods = new ConcurrentHashMap<>();

    CorralAdvice(ProxyPlan plan, ProxyAdvice others, Object target, Chains chains) {
        this.plan = plan;
        this.others = others;
        this.target = target;
        this.chains = chains;
    }

    static boolean isOwn(Advisor advisor) {
        return advisor instanceof PlannedAdvisor;
    }

    void addTo(Advised proxy) {
        proxy.addAdvisor(others.position(), new PlannedAdvisor(plan, this::runChain));
        proxy.addAdvisor(new PlannedAdvisor(plan, this::handOff));
    }

    private @Nullable Object runChain(MethodInvocation invocation) {
        return new ProxiedCall(method(invocation), (ProxyMethodInvocation) invocation, 0)
                .enter(invocation.getArguments());
    }

    private @Nullable Object handOff(MethodInvocation invocation) throws Throwable {
        return Handoff.proceedWith(method(invocation).handoff(), invocation::proceed);
    }

    private ProxiedMethod method(MethodInvocation invocation) {
        Method called = invocation.getMethod();
        ProxiedMethod known = methods.get(called);
        if (known == null) {
            known = describe(called);
            methods.put(called, known);
        }
        return known;
    }

    private ProxiedMethod describe(Method called) {
        List<Method> innermostFirst = plan.annotatedFor(called);
        MethodChain[] outermostFirst = new MethodChain[innermostFirst.size()];
        for (int i = 0; i < outermostFirst.length; i++) {
            outermostFirst[i] = chains.of(innermostFirst.get(outermostFirst.length - 1 - i));
        }
        Method entry = plan.entry(called);
        return new ProxiedMethod(
                List.of(outermostFirst),
                innermostFirst.stream()
                                .allMatch(method -> method.getDeclaringClass().isInstance(target))
                        ? target
                        : null,
                AnnotatedMethods.woven(entry) && innermostFirst.contains(entry) ? new Handoff(target, entry) : null,
                !others.bindsThreadOutside(called),
                others.async(called));
    }

    @SuppressWarnings("serial") // Spring's advisors are Serializable, but one that leads to a runtime cannot be.
    private static final class PlannedAdvisor extends StaticMethodMatcherPointcutAdvisor {
        private final ProxyPlan plan;

        PlannedAdvisor(ProxyPlan plan, MethodInterceptor interceptor) {
            super(interceptor);
            this.plan = plan;
        }

        @Override
        public boolean matches(Method method, Class<?> type) {
            return !plan.annotatedFor(method).isEmpty();
        }
    }
}

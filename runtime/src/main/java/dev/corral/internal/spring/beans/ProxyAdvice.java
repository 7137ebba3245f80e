package dev.corral.internal.spring.beans;

import dev.corral.internal.call.DeclaredMethod;
import dev.corral.internal.weave.SkippedAdvice;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;
import org.springframework.aop.Advisor;
import org.springframework.aop.PointcutAdvisor;
import org.springframework.aop.framework.Advised;
import org.springframework.aop.framework.AopProxyUtils;
import org.springframework.core.Ordered;

/** The other advice on a bean's proxy, split at Corral's place. It holds no reference to the bean. */
final class ProxyAdvice implements SkippedAdvice {
    static final int DEFAULT_ORDER = Ordered.LOWEST_PRECEDENCE - 100;

    private final List<Advisor> outside;
    private final List<Advisor> inside;
    private final Class<?> targetClass;
    private final Map<Method, Boolean> changing = new ConcurrentHashMap<>();
    private final Map<Method, Boolean> threadBound = new ConcurrentHashMap<>();

    private ProxyAdvice(List<Advisor> all, int position, Class<?> targetClass) {
        this.outside = List.copyOf(all.subList(0, position));
        this.inside = List.copyOf(all.subList(position, all.size()));
        this.targetClass = targetClass;
    }

    static ProxyAdvice of(Advised proxy, Class<?> targetClass, int order) {
        return new ProxyAdvice(allAdvisors(proxy), positionAmong(proxy.getAdvisors(), order), targetClass);
    }

    /** True for a bean that is exposed under a second name. */
    static boolean includesCorral(Advised proxy) {
        return allAdvisors(proxy).stream().anyMatch(CorralAdvice::isOwn);
    }

    /** Corral's index among the proxy's advisors. */
    int position() {
        return outside.size();
    }

    boolean async(Method method) {
        return applying(outside, method).anyMatch(advisor -> AdviceKind.of(advisor) == AdviceKind.ASYNC);
    }

    /** Whether advice outside Corral may have put something on the caller's thread. */
    boolean bindsThreadOutside(Method method) {
        return applying(outside, method).anyMatch(ProxyAdvice::bindsThread);
    }

    @Override
    public boolean needsCallersThread(Method method) {
        return threadBound.computeIfAbsent(
                method,
                absent -> bindsThreadOutside(method) || applying(inside, method).anyMatch(ProxyAdvice::bindsThread));
    }

    @Override
    public boolean mayChangeResult(Method method) {
        return changing.computeIfAbsent(method, this::reportChangingAdvice);
    }

    private boolean reportChangingAdvice(Method method) {
        List<String> names = applying(inside, method)
                .filter(advisor ->
                        AdviceKind.of(advisor) == AdviceKind.UNKNOWN || AdviceKind.of(advisor) == AdviceKind.SECURITY)
                .map(AdviceKind::nameOf)
                .toList();
        if (!names.isEmpty()) {
            LoggerFactory.getLogger(ProxyAdvice.class)
                    .warn(
                            "A self-call of {} skips {}, so it reads the cache but does not fill it. Call it through the bean, or give"
                                    + " that advice an order below corral.order.",
                            DeclaredMethod.label(method),
                            names);
        }
        return !names.isEmpty();
    }

    private Stream<Advisor> applying(List<Advisor> advisors, Method method) {
        return advisors.stream()
                .filter(advisor -> advisor instanceof PointcutAdvisor pointed
                        && pointed.getPointcut().getClassFilter().matches(targetClass)
                        && pointed.getPointcut().getMethodMatcher().matches(method, targetClass));
    }

    private static boolean bindsThread(Advisor advisor) {
        return AdviceKind.of(advisor) == AdviceKind.TRANSACTION || AdviceKind.of(advisor) == AdviceKind.UNKNOWN;
    }

    private static List<Advisor> allAdvisors(Advised proxy) {
        List<Advisor> all = new ArrayList<>(Arrays.asList(proxy.getAdvisors()));
        if (AopProxyUtils.getSingletonTarget(proxy) instanceof Advised inner) {
            all.addAll(allAdvisors(inner));
        }
        return all;
    }

    /** By order. By default also outside any transaction, unless that would let a hit skip a security check. */
    private static int positionAmong(Advisor[] advisors, int order) {
        int position = 0;
        boolean metTransaction = false;
        for (int i = 0; i < advisors.length; i++) {
            AdviceKind kind = AdviceKind.of(advisors[i]);
            boolean precedes = advisors[i] instanceof Ordered ordered && ordered.getOrder() <= order;
            if (order == DEFAULT_ORDER) {
                metTransaction |= kind == AdviceKind.TRANSACTION;
                precedes = (precedes && !metTransaction) || kind == AdviceKind.SECURITY || kind == AdviceKind.RETRY;
            }
            if (precedes || kind == AdviceKind.ASYNC) {
                position = i + 1;
            }
        }
        return position;
    }
}

package dev.corral.internal.spring.beans;

import java.util.List;
import org.aopalliance.aop.Advice;
import org.springframework.aop.Advisor;
import org.springframework.aop.aspectj.AbstractAspectJAdvice;
import org.springframework.util.ClassUtils;

/** What other advice does to a call, as far as its class tells. Names, since most of these libraries are optional. */
enum AdviceKind {
    ASYNC("org.springframework.scheduling.annotation.AnnotationAsyncExecutionInterceptor"),
    SECURITY("org.springframework.security."),
    RETRY("org.springframework.retry.", "org.springframework.resilience."),
    TRANSACTION("org.springframework.transaction."),
    /** Changes neither a result nor what the method finds on its thread. */
    OBSERVER(
            "io.micrometer.",
            "io.opentelemetry.",
            "org.springframework.aop.interceptor.ExposeInvocationInterceptor",
            "org.springframework.dao.support.PersistenceExceptionTranslationInterceptor"),
    UNKNOWN;

    @SuppressWarnings("ImmutableEnumChecker") // List.of
    private final List<String> prefixes;

    AdviceKind(String... prefixes) {
        this.prefixes = List.of(prefixes);
    }

    static AdviceKind of(Advisor advisor) {
        String name = nameOf(advisor);
        for (AdviceKind kind : values()) {
            if (kind.prefixes.stream().anyMatch(name::startsWith)) {
                return kind;
            }
        }
        return UNKNOWN;
    }

    /** The class that its author wrote. */
    static String nameOf(Advisor advisor) {
        Advice advice = advisor.getAdvice();
        return (advice instanceof AbstractAspectJAdvice aspect
                        ? aspect.getAspectJAdviceMethod().getDeclaringClass()
                        : ClassUtils.getUserClass(advice))
                .getName();
    }
}

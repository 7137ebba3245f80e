package dev.corral.internal.spring.beans;

import dev.corral.internal.call.DeclaredMethod;
import dev.corral.internal.weave.AnnotatedMethods;
import dev.corral.internal.weave.CallsInClass;
import dev.corral.internal.weave.Overrides;
import java.lang.reflect.Method;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Warns of calls that probably miss a proxy. A class file cannot prove it, so these do not stop start-up. */
final class ProxyGaps {
    private static final Logger log = LoggerFactory.getLogger(ProxyGaps.class);

    private ProxyGaps() {}

    static void warnOfSelfCalls(Class<?> type, List<Method> proxyOnly) {
        if (proxyOnly.isEmpty()) {
            return;
        }
        List<CallsInClass> code =
                AnnotatedMethods.hierarchy(type).stream().map(CallsInClass::new).toList();
        for (Method method : proxyOnly) {
            Method entry = new Overrides(method, type).entry();
            if (code.stream().anyMatch(calls -> calls.callsOwn(entry) || calls.callsOwn(method))) {
                log.warn(
                        "{} seems to call its own {}(). The annotations of {} apply only through the proxy, so that call goes"
                                + " without them. Annotate the implementing method and use the agent, or call it from another bean.",
                        type.getName(),
                        method.getName(),
                        DeclaredMethod.label(method));
            }
        }
    }

    static void warnOfNonBeans(List<Class<?>> annotated, List<Class<?>> beanTypes) {
        List<String> names = annotated.stream()
                .filter(type -> !AnnotatedMethods.declaredBy(type).stream().allMatch(AnnotatedMethods::woven))
                .filter(type -> beanTypes.stream().noneMatch(type::isAssignableFrom))
                .map(Class::getName)
                .toList();
        if (!names.isEmpty()) {
            log.warn(
                    "The annotations of {} apply only through a bean's proxy, and no bean has such a type. Objects made with new"
                            + " go without them.",
                    names);
        }
    }
}

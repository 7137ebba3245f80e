package dev.corral.internal.spring.beans;

import dev.corral.CorralSetupException;
import dev.corral.internal.call.DeclaredMethod;
import dev.corral.internal.weave.AnnotatedMethods;
import dev.corral.internal.weave.Overrides;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.aop.support.AopUtils;
import org.springframework.beans.factory.ListableBeanFactory;
import org.springframework.core.BridgeMethodResolver;
import org.springframework.core.ResolvableType;
import org.springframework.data.repository.Repository;
import org.springframework.util.ClassUtils;

/** For one class of bean: which annotated methods a proxy applies to a call of each method. */
final class ProxyPlan {
    private final Class<?> exposedClass;
    private final Class<?> targetClass;
    private final boolean repository;
    private final Map<Signature, List<Method>> innermostFirst = new HashMap<>();
    private final Set<Method> inForce = new LinkedHashSet<>();

    ProxyPlan(Class<?> exposedClass, Class<?> targetClass, ListableBeanFactory beans) {
        this.exposedClass = exposedClass;
        this.targetClass = targetClass;
        this.repository = Proxy.isProxyClass(exposedClass) && Repository.class.isAssignableFrom(exposedClass);
        Stream.of(targetClass, exposedClass)
                .flatMap(type -> AnnotatedMethods.within(type).stream())
                .distinct()
                .filter(method -> !Modifier.isStatic(method.getModifiers()) && !inFragment(method, beans))
                .forEach(this::place);
        ProxyGaps.warnOfSelfCalls(
                targetClass, unwoven().filter(this::implemented).toList());
    }

    static boolean concerns(Class<?> type) {
        return !AnnotatedMethods.within(type).isEmpty();
    }

    Class<?> targetClass() {
        return targetClass;
    }

    /** The annotated instance methods that take effect on such a bean, woven or through its proxy. */
    Set<Method> inForce() {
        return inForce;
    }

    /** Whether some annotation has only a proxy to apply it. */
    boolean needsProxy() {
        return unwoven().findAny().isPresent();
    }

    /** What a call of this method on the proxy gets, innermost first. */
    List<Method> annotatedFor(Method called) {
        return innermostFirst.getOrDefault(signature(entry(called)), List.of());
    }

    /** The method that the target runs. */
    Method entry(Method called) {
        return implemented(called)
                ? AopUtils.getMostSpecificMethod(called, targetClass)
                : BridgeMethodResolver.findBridgedMethod(called);
    }

    /** Stops if the object that callers get cannot intercept a method that only it could. */
    void checkReachable(Object exposed) {
        unwoven().forEach(method -> {
            boolean reachable = Proxy.isProxyClass(exposed.getClass())
                    ? ClassUtils.getAllInterfacesAsSet(exposed).stream()
                            .flatMap(type -> Arrays.stream(type.getMethods()))
                            .anyMatch(offered -> annotatedFor(offered).contains(method))
                    : AopUtils.isAopProxy(exposed)
                            && !Modifier.isFinal(entry(method).getModifiers());
            if (!reachable) {
                throw new CorralSetupException(
                        "A proxy cannot reach " + DeclaredMethod.label(entry(method))
                                + ", so its Corral annotations would not apply.",
                        "Make the class and the method not final, and leave spring.aop.proxy-target-class on. Or put the annotations"
                                + " on this method and start the JVM with\n  -javaagent:/path/to/corral-agent.jar");
            }
        });
    }

    private void place(Method method) {
        boolean woven = AnnotatedMethods.woven(method);
        Overrides overrides = new Overrides(method, implemented(method) ? targetClass : method.getDeclaringClass());
        boolean runs = !AnnotatedMethods.isAbstract(method) && overrides.reachAnnotated();
        // A repository's own advice calls its woven methods directly, past any hand-off.
        boolean leftToWeaving = woven
                && runs
                && (overrides.any() || repository || !implemented(method) || !AnnotatedMethods.virtual(method));
        if (leftToWeaving) {
            inForce.add(method);
        } else if (runs
                || AnnotatedMethods.isAbstract(method)
                || method.getDeclaringClass().isInterface()) {
            add(method, innermostFirst.computeIfAbsent(signature(overrides.entry()), absent -> new ArrayList<>()));
        }
    }

    /** An annotation that an implementation repeats from its interface counts once. */
    private void add(Method method, List<Method> inner) {
        List<Annotation> own = AnnotatedMethods.annotationsOn(method);
        List<Annotation> present = inner.stream()
                .flatMap(other -> AnnotatedMethods.annotationsOn(other).stream())
                .toList();
        if (Collections.disjoint(own, present)) {
            inner.add(AnnotatedMethods.woven(method) && entry(method).equals(method) ? 0 : inner.size(), method);
            inForce.add(method);
        } else if (!present.containsAll(own)) {
            throw new CorralSetupException(
                    DeclaredMethod.label(inner.get(0)) + " repeats only some of the annotations of "
                            + DeclaredMethod.label(method) + ", so those would apply twice.",
                    "Repeat all of them or none.");
        }
    }

    private Stream<Method> unwoven() {
        return innermostFirst.values().stream()
                .flatMap(List::stream)
                .filter(method ->
                        !AnnotatedMethods.woven(method) || !entry(method).equals(method));
    }

    private boolean implemented(Method method) {
        return !Proxy.isProxyClass(targetClass) && method.getDeclaringClass().isAssignableFrom(targetClass);
    }

    /**
     * A repository passes a fragment's methods on to the bean that implements it, which gets the annotations itself.
     */
    private boolean inFragment(Method method, ListableBeanFactory beans) {
        Class<?> owner = method.getDeclaringClass();
        return repository
                && !Repository.class.isAssignableFrom(owner)
                && Arrays.stream(beans.getBeanNamesForType(owner, true, false))
                        .anyMatch(name -> !beans.isTypeMatch(name, Repository.class));
    }

    /**
     * With type variables resolved, so that {@code findById(ID)} and a redeclared {@code findById(Long)}
     * are one method.
     */
    private Signature signature(Method method) {
        return new Signature(
                method.getName(),
                IntStream.range(0, method.getParameterCount())
                        .<Class<?>>mapToObj(i -> ResolvableType.forMethodParameter(method, i, exposedClass)
                                .toClass())
                        .toList());
    }

    private record Signature(String name, List<Class<?>> parameters) {}
}

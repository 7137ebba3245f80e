package dev.corral.internal.weave;

import dev.corral.CorralSetupException;
import dev.corral.annotations.CacheKey;
import dev.corral.annotations.EarlyRefresh;
import dev.corral.internal.call.DeclaredMethod;
import dev.corral.internal.engine.Chains;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** Stops start-up on a class whose annotations would not take effect. */
public final class ClassChecks {
    private static final String ADD_WEAVER = """
            Start the JVM, and the tests' JVM, with
              -javaagent:/path/to/corral-agent.jar
            or weave at build time with the AspectJ plugin, after every run of javac.
            Under AspectJ's own agent, let the <include> lines in aop.xml cover this class.
            A Spring Boot application that needs no self, private or static calls can instead set
              corral.weaving=proxy""";
    private static final String LEAVE_PROXY_MODE =
            "Or remove corral.weaving=proxy and start the JVM with\n  -javaagent:/path/to/corral-agent.jar";

    private final Chains chains;
    private final Weaving weaving;

    public ClassChecks(Chains chains, Weaving weaving) {
        this.chains = chains;
        this.weaving = weaving;
    }

    /** Declares and checks the annotated methods of the class and its supertypes. */
    public void check(Class<?> type) {
        for (Method method : AnnotatedMethods.within(type)) {
            chains.declare(method.getDeclaringClass());
            if (!AnnotatedMethods.isAbstract(method)) {
                Overrides overrides = new Overrides(method, type);
                if (!AnnotatedMethods.woven(method)) {
                    checkUnwoven(method, overrides);
                }
                // An interface's annotations apply through the proxy, whatever overrides them.
                if (overrides.any() && !method.getDeclaringClass().isInterface() && !overrides.reachAnnotated()) {
                    checkRestated(method, overrides);
                }
            }
        }
    }

    private void checkUnwoven(Method method, Overrides overrides) {
        String label = DeclaredMethod.label(method);
        if (weaving == Weaving.ASPECTJ) {
            throw new CorralSetupException(label + " has Corral annotations but was not woven.", ADD_WEAVER);
        }
        if (!AnnotatedMethods.virtual(method) || Modifier.isFinal(method.getModifiers())) {
            throw new CorralSetupException(
                    "A proxy cannot reach " + label + ", which is " + Modifier.toString(method.getModifiers()) + ".",
                    "Make it a public instance method that is not final, and call it from another bean. "
                            + LEAVE_PROXY_MODE);
        }
        if (!method.getDeclaringClass().isInterface() && overrides.superIsCalled()) {
            throw new CorralSetupException(
                    "A proxy cannot reach " + label + ", which " + DeclaredMethod.label(overrides.entry())
                            + " calls through super.",
                    "Move the annotations to the override. " + LEAVE_PROXY_MODE);
        }
    }

    private static void checkRestated(Method method, Overrides overrides) {
        for (Annotation annotation : AnnotatedMethods.annotationsOn(method)) {
            boolean acts = !(annotation instanceof CacheKey || annotation instanceof EarlyRefresh);
            if (acts && !overrides.restate(annotation.annotationType())) {
                throw new CorralSetupException(
                        DeclaredMethod.label(overrides.entry()) + " overrides " + DeclaredMethod.label(method)
                                + " and drops its @"
                                + annotation.annotationType().getSimpleName() + ".",
                        "Call super." + method.getName() + "(...) in the override, or add to it\n  "
                                + SourceText.of(annotation));
            }
        }
    }
}

package dev.corral.internal.weave;

import dev.corral.internal.call.MethodChain;
import dev.corral.internal.engine.Chains;
import java.lang.reflect.Method;
import java.util.Arrays;
import org.aspectj.lang.JoinPoint;
import org.aspectj.lang.reflect.MethodSignature;

/**
 * A woven method in one runtime.
 *
 * @param hasOtherAspects whether another aspect may be woven around Corral's, and so be missing on another thread
 */
record WovenSite(Method method, MethodChain chain, boolean hasOtherAspects) {
    static WovenSite of(JoinPoint.StaticPart point, Chains chains) {
        Method method = methodOf(point);
        return new WovenSite(method, chains.of(method), hasOtherAspects(method));
    }

    static Method methodOf(JoinPoint.StaticPart point) {
        return ((MethodSignature) point.getSignature()).getMethod();
    }

    /** The weaver moves a method's code into one more {@code _aroundBody} method for each advice around it. */
    private static boolean hasOtherAspects(Method method) {
        Method[] all = method.getDeclaringClass().getDeclaredMethods();
        long bodies = Arrays.stream(all)
                .filter(other -> other.getName().startsWith(method.getName() + "_aroundBody"))
                .count();
        long overloads = AnnotatedMethods.declaredBy(method.getDeclaringClass()).stream()
                .filter(other -> other.getName().equals(method.getName()))
                .count();
        return bodies > overloads;
    }
}

package dev.corral.internal.weave;

import dev.corral.internal.call.Body;
import org.aspectj.lang.ProceedingJoinPoint;
import org.jspecify.annotations.Nullable;

/** A call that reached a woven method. */
record WovenCall(ProceedingJoinPoint point, WovenSite site, SkippedAdvice skipped) implements Body {
    /** What the aspect does. */
    static @Nullable Object advise(ProceedingJoinPoint point) throws Throwable {
        Object target = point.getThis();
        Handoff handoff = Handoff.pending();
        if (handoff != null && handoff.isFor(target, WovenSite.methodOf(point.getStaticPart()))) {
            return Handoff.proceedWith(null, point::proceed);
        }
        Runtimes.Owner owner = Runtimes.ownerOf(target, point.getStaticPart());
        WovenSite site = owner.runtime().site(point.getStaticPart());
        return site.chain().invoke(target, point.getArgs(), new WovenCall(point, site, owner.skipped()));
    }

    @Override
    public @Nullable Object run(@Nullable Object[] arguments) throws Throwable {
        return point.proceed(arguments);
    }

    @Override
    public boolean fillsCache() {
        return !skipped.mayChangeResult(site.method());
    }

    @Override
    public boolean movable() {
        return !site.hasOtherAspects() && !skipped.needsCallersThread(site.method());
    }
}

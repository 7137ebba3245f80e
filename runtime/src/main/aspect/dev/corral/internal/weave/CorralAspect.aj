package dev.corral.internal.weave;

import org.aspectj.lang.ProceedingJoinPoint;
import org.aspectj.lang.annotation.Around;
import org.aspectj.lang.annotation.Aspect;

/** One advice for all the annotations, so that their order on a method is the chain's and not the weaver's. */
@Aspect
public final class CorralAspect {
    @Around("execution(@(dev.corral.annotations.StampedeSafe"
            + " || dev.corral.annotations.DistributedLock"
            + " || dev.corral.annotations.RateLimited || dev.corral.annotations.RateLimited.List"
            + " || dev.corral.annotations.Evict || dev.corral.annotations.Evict.List"
            + " || dev.corral.annotations.WriteThrough || dev.corral.annotations.WriteThrough.List"
            + " || dev.corral.annotations.WriteBehind) * *(..))"
            // A mock of an annotated interface has copies of its annotations.
            + " && !within(org.mockito..*+)")
    public Object around(ProceedingJoinPoint point) throws Throwable {
        return WovenCall.advise(point);
    }
}

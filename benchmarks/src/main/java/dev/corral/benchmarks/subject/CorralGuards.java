package dev.corral.benchmarks.subject;

import dev.corral.annotations.Algorithm;
import dev.corral.annotations.DistributedLock;
import dev.corral.annotations.RateLimited;
import dev.corral.benchmarks.harness.Origin;

/** Corral's locks and limits, around no work. */
public class CorralGuards {
    /** Permits per second that no contender can use up. */
    public static final long PLENTY = 100_000_000;

    @DistributedLock(name = "order", key = "{id}")
    public boolean lock(long id) {
        return Origin.run(true);
    }

    @RateLimited(name = "wide", key = "{id}", limit = PLENTY, per = "1s")
    public boolean admit(long id) {
        return Origin.run(true);
    }

    @RateLimited(name = "fixed", key = "{id}", limit = PLENTY, per = "1s", algorithm = Algorithm.FIXED_WINDOW)
    public boolean admitByFixedWindow(long id) {
        return Origin.run(true);
    }

    @RateLimited(name = "bucket", key = "{id}", limit = PLENTY, per = "1s", algorithm = Algorithm.TOKEN_BUCKET)
    public boolean admitByTokenBucket(long id) {
        return Origin.run(true);
    }

    @RateLimited(name = "narrow", key = "{id}", limit = 1, per = "1h")
    public boolean oncePerHour(long id) {
        return Origin.run(true);
    }

    @RateLimited(name = "flooded", key = "{id}", limit = 100, per = "1s")
    public boolean hundredPerSecond(long id) {
        return Origin.run(true);
    }
}

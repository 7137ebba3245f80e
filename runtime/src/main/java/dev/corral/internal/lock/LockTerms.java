package dev.corral.internal.lock;

import dev.corral.annotations.DistributedLock;
import dev.corral.generated.LockRules;
import dev.corral.internal.call.DeclaredMethod;
import dev.corral.internal.call.Services;
import dev.corral.internal.support.KeySpace;
import dev.corral.internal.support.Settings;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.springframework.core.annotation.MergedAnnotations;

/**
 * One method's declaration, with the overrides applied.
 *
 * @param maxWait zero for {@code skipIfHeld}
 * @param holdAtMost zero for no limit
 */
record LockTerms(
        DeclaredMethod method,
        DistributedLock declared,
        KeySpace.Family keys,
        Duration maxWait,
        Duration lease,
        Duration holdAtLeast,
        Duration holdAtMost,
        LockReport report) {
    static LockTerms read(DeclaredMethod method, DistributedLock declared, Services services, LockReport report) {
        Settings settings = services.settings().of("locks", declared.name());
        Duration maxWait = settings.duration("max-wait", declared.maxWait());
        Duration lease = settings.duration("lease", declared.lease());
        Duration atLeast = settings.duration("hold-at-least", declared.holdAtLeast());
        Duration atMost = settings.duration("hold-at-most", declared.holdAtMost());
        settings.check(
                lease.compareTo(LockRules.SHORTEST_LEASE) >= 0,
                "lease",
                "Use at least " + LockRules.SHORTEST_LEASE.toMillis() + "ms, or it cannot be renewed in time.");
        settings.check(
                atMost.isZero() || atMost.compareTo(atLeast) >= 0, "hold-at-most", "Use no less than hold-at-least.");
        KeySpace.Family keys = services.keys().family("lock", declared.name(), declared.global() || scheduled(method));
        return new LockTerms(
                method,
                declared,
                keys,
                declared.skipIfHeld() ? Duration.ZERO : maxWait,
                lease,
                atLeast,
                atMost,
                report);
    }

    String name() {
        return declared.name();
    }

    boolean waits() {
        return !maxWait.isZero();
    }

    /** How long the store must keep a lock that has been held this long, should its holder die now. */
    long leaseMillis(long heldNanos) {
        long millis = Math.max(lease.toMillis(), restMillis(heldNanos));
        long heldMillis = TimeUnit.NANOSECONDS.toMillis(heldNanos);
        return holdAtMost.isZero() ? millis : Math.max(1, Math.min(millis, holdAtMost.toMillis() - heldMillis));
    }

    /** What is left of {@code holdAtLeast}. */
    long restMillis(long heldNanos) {
        return Math.max(0, holdAtLeast.toMillis() - TimeUnit.NANOSECONDS.toMillis(heldNanos));
    }

    boolean overdue(long heldNanos) {
        return !holdAtMost.isZero() && heldNanos >= holdAtMost.toNanos();
    }

    private static boolean scheduled(DeclaredMethod method) {
        MergedAnnotations annotations =
                MergedAnnotations.from(method.method(), MergedAnnotations.SearchStrategy.TYPE_HIERARCHY);
        return LockRules.SCHEDULED.stream().anyMatch(annotations::isPresent);
    }
}

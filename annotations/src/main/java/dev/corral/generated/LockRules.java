package dev.corral.generated;

import java.time.Duration;
import java.util.List;

/** What the processor and the runtime both require of a lock. */
public final class LockRules {
    /** A shorter lease cannot be renewed in time. */
    public static final Duration SHORTEST_LEASE = Duration.ofMillis(100);

    /** The annotations that make a method a scheduled job, also from another annotation or an overridden method. */
    public static final List<String> SCHEDULED = List.of(
            "org.springframework.scheduling.annotation.Scheduled",
            "org.springframework.scheduling.annotation.Schedules");

    private LockRules() {}
}

package dev.corral.internal.cache;

import dev.corral.annotations.StampedeSafe;
import dev.corral.internal.support.Settings;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;

/** One cache's numbers: the annotation's, unless a property overrides them. A zero duration means off. */
record CacheSettings(
        boolean enabled,
        Duration ttl,
        double jitter,
        Duration nullTtl,
        Duration maxWait,
        Duration local,
        Duration staleIfError,
        boolean global) {

    static CacheSettings read(StampedeSafe declared, Settings all) {
        Settings own = all.of("caches", declared.name());
        Duration ttl = own.positiveDuration("ttl", declared.ttl());
        double jitter = own.decimal("jitter", declared.jitter());
        own.check(jitter >= 0 && jitter < 1, "jitter", "Use a share of the ttl, from 0 up to but not including 1.");
        Duration nullTtl = own.duration("null-ttl", declared.nullTtl().isBlank() ? "30s" : declared.nullTtl());
        return new CacheSettings(
                own.flag("enabled", all.flag("caches.enabled", true)),
                ttl,
                jitter,
                nullTtl.compareTo(ttl) < 0 ? nullTtl : ttl,
                own.positiveDuration("max-wait", declared.maxWait()),
                own.duration("local", declared.local()),
                own.duration("stale-if-error", declared.staleIfError()),
                declared.global());
    }

    /** How long a new value is fresh; zero when it is not stored at all. */
    long freshMillis(boolean isNull) {
        long full = (isNull ? nullTtl : ttl).toMillis();
        return full - (long) (full * jitter * ThreadLocalRandom.current().nextDouble());
    }
}

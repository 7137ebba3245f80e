package dev.corral.internal.spring.metadata;

import java.time.Duration;

/** The properties under {@code corral.caches.<name>}. */
public record CacheOverrides(
        Boolean enabled,
        Duration ttl,
        Double jitter,
        Duration nullTtl,
        Duration maxWait,
        Duration local,
        Duration staleIfError,
        Double beta) {}

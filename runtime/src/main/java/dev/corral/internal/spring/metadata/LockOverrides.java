package dev.corral.internal.spring.metadata;

import java.time.Duration;

/** The properties under {@code corral.locks.<name>}. */
public record LockOverrides(Duration maxWait, Duration lease, Duration holdAtLeast, Duration holdAtMost) {}

package dev.corral.internal.spring.metadata;

import dev.corral.annotations.WhenDown;
import java.time.Duration;

/** The properties under {@code corral.limits.<name>}. */
public record LimitOverrides(Long limit, Duration per, Long burst, Duration maxWait, WhenDown whenDown) {}

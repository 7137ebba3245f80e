package dev.corral.internal.spring.metadata;

import java.time.Duration;

/** The properties under {@code corral.queues.<name>}. */
public record QueueOverrides(
        Integer workers, Integer tries, Duration backoff, Duration lease, Long maxBacklog, Duration orphanWait) {}

package dev.corral.internal.queue;

import dev.corral.internal.support.Settings;
import java.time.Duration;

/**
 * One queue's name and numbers.
 *
 * @param orphanWait how long a call waits for a JVM that can run it
 */
public record QueueSettings(
        String name, int workers, int tries, Duration backoff, Duration lease, long maxBacklog, Duration orphanWait) {
    /** How often each JVM looks at a queue, whatever the wake-ups say. */
    static final Duration POLL = Duration.ofSeconds(1);

    private static final long LONGEST_PAUSE_MILLIS = Duration.ofHours(1).toMillis();
    private static final Duration LONGEST = Duration.ofDays(365);

    static QueueSettings read(String name, Settings all) {
        Settings own = all.of("queues", name);
        return new QueueSettings(
                name,
                (int) own.number("workers", 4, 0, 1_000),
                (int) own.number("tries", 10, 1, 1_000_000),
                atLeast(Duration.ofMillis(1), own, "backoff", "1s"),
                atLeast(Duration.ofMillis(300), own, "lease", "10s"),
                own.number("max-backlog", 1_000_000, 1, Integer.MAX_VALUE),
                atLeast(POLL.multipliedBy(3), own, "orphan-wait", "10m"));
    }

    /** The pause after this many failed tries. It doubles, up to an hour or the first pause if that is longer. */
    long pauseMillis(int failures) {
        long first = backoff.toMillis();
        return (long)
                Math.min(Math.scalb((double) first, failures - 1), (double) Math.max(first, LONGEST_PAUSE_MILLIS));
    }

    private static Duration atLeast(Duration least, Settings own, String name, String otherwise) {
        Duration value = own.duration(name, otherwise);
        own.check(
                value.compareTo(least) >= 0 && value.compareTo(LONGEST) <= 0,
                name,
                "Use a duration from " + least.toMillis() + "ms to 365d.");
        return value;
    }
}

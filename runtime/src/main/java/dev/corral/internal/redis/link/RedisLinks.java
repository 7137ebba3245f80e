package dev.corral.internal.redis.link;

import dev.corral.internal.call.Services;
import dev.corral.internal.support.Metrics;
import dev.corral.internal.support.Settings;
import java.time.Duration;

/** Opens links with one runtime's settings. */
public final class RedisLinks {

    private final String namespace;
    private final Metrics metrics;
    private final Duration timeout;

    public RedisLinks(Services services) {
        this(services.settings(), services.keys().namespace(), services.metrics());
    }

    RedisLinks(Settings settings, String namespace, Metrics metrics) {
        this.namespace = namespace;
        this.metrics = metrics;
        this.timeout = settings.positiveDuration("redis.timeout", "1s");
        settings.check(
                timeout.compareTo(Duration.ofMillis(10)) >= 0 && timeout.compareTo(Duration.ofHours(1)) <= 0,
                "redis.timeout",
                "Use a duration from 10ms to 1h.");
    }

    /** How long a caller waits for a reply, give or take a tenth. */
    public Duration timeout() {
        return timeout;
    }

    /**
     * Connects, or logs that Redis is out of reach and goes on trying.
     *
     * @param holdsLocks whether to warn of an eviction policy that can drop a lock
     * @throws dev.corral.CorralSetupException when Redis rejects the credentials, or a command that Corral needs
     */
    public RedisLink open(RedisEndpoint endpoint, boolean holdsLocks) {
        LettuceLink link = new LettuceLink(endpoint, timeout, namespace, holdsLocks);
        link.start();
        metrics.gauge("corral.redis.available", () -> link.available() ? 1 : 0, "address", endpoint.toString());
        return link;
    }
}

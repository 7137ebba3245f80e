package dev.corral.tests.limits;

import static dev.corral.tests.limits.Calls.admitted;
import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.internal.context.ThreadContext;
import dev.corral.internal.engine.Engine;
import dev.corral.internal.engine.Host;
import dev.corral.internal.support.Metrics;
import dev.corral.internal.support.Settings;
import dev.corral.internal.tx.Transactions;
import dev.corral.testkit.Await;
import dev.corral.testkit.RedisServer;
import dev.corral.testkit.Relay;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongConsumer;
import org.junit.jupiter.api.Test;

class LimitMetersTest {
    private final Map<String, Integer> counts = new ConcurrentHashMap<>();

    @Test
    void admissionsRefusalsAndWaitsAreCountedByName() {
        try (Engine corral = start("store", "memory")) {
            admitted(13, () -> corral.acquire(ApiKeys.slidingLimit("ada")));
            Await.until("a call has waited", () -> {
                corral.acquire(ApiKeys.pacedLimit("ada"));
                return counts.containsKey("corral.limit.wait name=paced");
            });
        }

        assertThat(counts)
                .containsEntry("corral.limit.admitted name=sliding", 10)
                .containsEntry("corral.limit.refused name=sliding", 3)
                .doesNotContainKeys("corral.limit.refused name=paced", "corral.limit.degraded name=sliding");
    }

    @Test
    void decisionsWithoutRedisAreCounted() {
        try (Relay relay = Relay.to(RedisServer.shared());
                Engine corral = start("redis.uri", relay.uri())) {
            relay.cut();
            admitted(3, () -> corral.acquire(ApiKeys.openLimit("ada")));
        }

        assertThat(counts).containsEntry("corral.limit.degraded name=open", 3);
    }

    private Engine start(String property, String value) {
        Metrics metrics = new Metrics() {
            @Override
            public Runnable counter(String name, String... tags) {
                return () -> counts.merge(name + " " + String.join("=", tags), 1, Integer::sum);
            }

            @Override
            public LongConsumer timer(String name, String... tags) {
                return nanos -> counter(name, tags).run();
            }
        };
        Settings settings = new Settings(Map.of("namespace", "shop", property, value));
        return Engine.start(
                new Host(settings, Optional::empty, null, new Transactions(), new ThreadContext(List::of), metrics));
    }
}

package dev.corral.tests.spring.settings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.testkit.RedisServer;
import dev.corral.testkit.Topology;
import dev.corral.tests.spring.Apps;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.data.redis.autoconfigure.DataRedisConnectionDetails;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.support.GenericApplicationContext;

/** Corral finds the Redis that the application is configured for. */
class ApplicationRedisTest {
    private static final String ENTRY = "test:cache:wall.time";
    private static final String PREFIX = "spring.data.redis.";

    @Test
    void usesTheHostLoginAndDatabaseOfTheProperties() {
        try (RedisServer redis = RedisServer.start()) {
            redis.command("ACL", "SETUSER", "shop", "on", ">secret", "~*", "&*", "+@all");
            SpringApplicationBuilder app = app("host=127.0.0.1", "port=" + redis.port(), "database=3", "username=shop");
            assertThat(Apps.stop(app, "corral.store=redis", PREFIX + "password=mistaken"))
                    .hasMessageNotContaining("mistaken");
            tick(app("host=127.0.0.1", "port=" + redis.port(), "database=3", "username=shop", "password=secret"));
            assertThat(redis.info("db3")).startsWith("keys=");
        }
    }

    @Test
    void aConnectionDetailsBeanOutranksTheProperties() {
        try (RedisServer redis = RedisServer.start()) {
            DataRedisConnectionDetails details = new DataRedisConnectionDetails() {
                @Override
                public Standalone getStandalone() {
                    return Standalone.of("127.0.0.1", redis.port());
                }
            };
            tick(with(details));
            assertThat(redis.keys(ENTRY)).hasSize(1);
        }
    }

    @Test
    void findsAClusterFromPropertiesAndFromDetails() {
        try (Topology cluster = Topology.cluster()) {
            RedisServer seed = cluster.primaries().get(0);
            tick(app("cluster.nodes=" + seed.address()));
            assertThat(cluster.keys(ENTRY)).hasSize(1);
            cluster.commandOnPrimaries("FLUSHALL");
            tick(with(new DataRedisConnectionDetails() {
                @Override
                public Cluster getCluster() {
                    return () -> List.of(new Node("127.0.0.1", seed.port()));
                }
            }));
            assertThat(cluster.keys(ENTRY)).hasSize(1);
        }
    }

    @Test
    void findsThePrimaryBehindSentinel() {
        try (Topology sentinel = Topology.sentinel()) {
            String uri = sentinel.uri();
            String nodes = uri.replaceAll(".*//([^/#]+).*", "$1");
            tick(app("sentinel.master=" + uri.substring(uri.indexOf('#') + 1), "sentinel.nodes=" + nodes));
            assertThat(sentinel.keys(ENTRY)).hasSize(1);
        }
    }

    private static SpringApplicationBuilder with(DataRedisConnectionDetails details) {
        return app("url=" + RedisServer.shared().uri())
                .initializers((GenericApplicationContext context) ->
                        context.registerBean(DataRedisConnectionDetails.class, () -> details));
    }

    private static SpringApplicationBuilder app(String... redisProperties) {
        SpringApplicationBuilder app = Apps.of(Clock.class);
        List.of(redisProperties).forEach(property -> app.properties(PREFIX + property));
        return app;
    }

    private static void tick(SpringApplicationBuilder app) {
        try (ConfigurableApplicationContext context = Apps.run(app, "corral.store=redis", "corral.redis.timeout=10s")) {
            context.getBean(Clock.class).tick();
        }
    }
}

package dev.corral.internal.redis.link;

import static dev.corral.internal.redis.link.Links.add;
import static dev.corral.internal.redis.link.Links.failure;
import static dev.corral.internal.redis.link.Links.remove;
import static dev.corral.internal.redis.link.Links.writes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.corral.CorralException;
import dev.corral.CorralSetupException;
import dev.corral.internal.support.Metrics;
import dev.corral.testkit.Await;
import dev.corral.testkit.RedisServer;
import dev.corral.testkit.Relay;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class AccessTest {
    private final RedisServer redis = RedisServer.start("--requirepass", "admin-secret");
    private final Warnings warnings = new Warnings();

    @AfterEach
    void close() {
        warnings.close();
        redis.close();
    }

    @Test
    void logsInAndSelectsTheDatabase() {
        try (RedisLink link = Links.open("redis://:admin-secret@" + redis.address() + "/3")) {
            assertThat(writes(link, "app:key")).isTrue();
            assertThat(redis.info("db3")).startsWith("keys=1,");
        }
    }

    @Test
    void aWrongOrMissingPasswordStopsStartUpAndIsNotShown() {
        assertThatThrownBy(() -> Links.open("redis://:wrong-secret@" + redis.address()))
                .isInstanceOf(CorralSetupException.class)
                .hasMessageContaining("WRONGPASS")
                .hasMessageNotContaining("secret")
                .hasNoCause();
        assertThatThrownBy(() -> Links.open(redis.uri()))
                .isInstanceOf(CorralSetupException.class)
                .hasMessageContaining("NOAUTH");
        assertThat(warnings.lines()).noneMatch(line -> line.contains("secret"));
    }

    @Test
    void aPasswordThatStopsWorkingIsLoudUntilItWorksAgain() {
        try (RedisLink link = Links.open(user("+@all"))) {
            redis.command("ACL", "SETUSER", "app", "off");
            redis.command("CLIENT", "KILL", "USER", "app");

            assertThat(failure(link.get("app:key")))
                    .isExactlyInstanceOf(CorralException.class)
                    .hasMessageContaining("WRONGPASS");

            redis.command("ACL", "SETUSER", "app", "on");
            Await.until("it logs in again", () -> writes(link, "app:key"));
        }
    }

    @Test
    void aUserWhoMayNotRunScriptsStopsStartUp() {
        assertThatThrownBy(() -> Links.open(user("+@all", "-eval")))
                .isInstanceOf(CorralSetupException.class)
                .hasMessageContainingAll("EVAL", "NOPERM");
    }

    @Test
    void aDeniedCommandIsLoudInsideAndOutsideScripts() {
        try (RedisLink link = Links.open(user("+@all", "-mget", "-incrby"))) {
            assertThat(failure(link.get("app:key"))).isExactlyInstanceOf(CorralException.class);
            assertThat(failure(add(link, "app:key")))
                    .isExactlyInstanceOf(CorralException.class)
                    .hasMessageContaining("Grant this user");
            assertThat(link.available()).isTrue();
        }
    }

    @Test
    void withoutChannelRightsSignallingStepsRunAndStartUpSaysWhatIsMissing() {
        try (RedisLink link = Links.open(user("+@all", "resetchannels"))) {
            assertThat(remove(link, "app:key", "wapp:key").join()).isEqualTo(0L);
            assertThat(link.signals().subscription()).isZero();
            assertThat(warnings.lines()).singleElement().asString().contains("app:signals", "SUBSCRIBE");
        }
    }

    @Test
    void needsNeitherScriptHelloClientInfoNorSubscribe() {
        try (Relay relay = Relay.to(redis)) {
            relay.refuse("SCRIPT", "HELLO", "CLIENT", "INFO", "SUBSCRIBE");
            try (RedisLink link = Links.open("redis://:admin-secret@127.0.0.1:" + relay.port())) {
                assertThat(add(link, "app:key").join()).isEqualTo(1L);
                assertThat(add(link, "app:key").join()).isEqualTo(2L);
            }
        }
    }

    @Test
    void warnsOfAnEvictionPolicyOnlyWhereLocksAreKept() {
        RedisEndpoint endpoint = RedisEndpoint.parse(user("+@all"));
        RedisLinks links = Links.links("20s", Metrics.NONE);
        links.open(endpoint, true).close();
        redis.command("CONFIG", "SET", "maxmemory-policy", "volatile-lru");
        links.open(endpoint, false).close();
        assertThat(warnings.lines()).isEmpty();

        links.open(endpoint, true).close();

        assertThat(warnings.lines()).singleElement().asString().contains("volatile-lru", "corral.redis.durable-uri");
    }

    private String user(String... rules) {
        redis.command(
                Stream.concat(Stream.of("ACL", "SETUSER", "app", "on", ">p@ss/w", "~app:*", "&*"), Stream.of(rules))
                        .toArray());
        return "redis://app:p%40ss%2Fw@" + redis.address();
    }
}

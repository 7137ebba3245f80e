package dev.corral.internal.redis.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.corral.CorralSetupException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.data.redis.connection.RedisClusterConfiguration;
import org.springframework.data.redis.connection.RedisPassword;
import org.springframework.data.redis.connection.RedisSentinelConfiguration;
import org.springframework.data.redis.connection.RedisSocketConfiguration;
import org.springframework.data.redis.connection.RedisStandaloneConfiguration;

class RedisEndpointTest {
    @Test
    void readsAStandaloneUri() {
        RedisEndpoint endpoint = RedisEndpoint.parse("rediss://shop:a+b:c@d%2F%C3%A9@redis_1.example:7000/2");

        var standalone = (RedisStandaloneConfiguration) endpoint.configuration();
        assertThat(standalone.getUsername()).isEqualTo("shop");
        assertThat(standalone.getPassword()).isEqualTo(RedisPassword.of("a+b:c@d/é"));
        assertThat(standalone.getDatabase()).isEqualTo(2);
        assertThat(endpoint.tls()).isEqualTo(RedisEndpoint.Tls.DEFAULTS);
        assertThat(endpoint).hasToString("redis_1.example:7000");
    }

    @Test
    void readsASentinelUriWithALoginForTheSentinels() {
        RedisEndpoint endpoint = RedisEndpoint.parse("redis-sentinel://:data@a,b:1/4?sentinelLogin=watch:er#main");

        var sentinel = (RedisSentinelConfiguration) endpoint.configuration();
        assertThat(sentinel.getMaster().getName()).isEqualTo("main");
        assertThat(sentinel.getDatabase()).isEqualTo(4);
        assertThat(sentinel.getUsername()).isNull();
        assertThat(sentinel.getPassword()).isEqualTo(RedisPassword.of("data"));
        assertThat(sentinel.getSentinelUsername()).isEqualTo("watch");
        assertThat(sentinel.getSentinelPassword()).isEqualTo(RedisPassword.of("er"));
        assertThat(endpoint.tls()).isNull();
        assertThat(endpoint).hasToString("a:26379,b:1");
    }

    @Test
    void readsAClusterUri() {
        RedisEndpoint endpoint = RedisEndpoint.parse("rediss-cluster://[::1]:7000,b");

        assertThat(endpoint.configuration()).isInstanceOf(RedisClusterConfiguration.class);
        assertThat(endpoint.seeds()).containsExactly(new Address("::1", 7000), new Address("b", 6379));
        assertThat(endpoint.tls()).isNotNull();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "secret",
                "http://:secret@host",
                "redis://:secret@",
                "redis://:secret",
                "redis://:secret/x@host",
                "redis://:secret#x@host",
                "redis://:secret%@host",
                "redis://:secret@host:0",
                "redis://:secret@host:65536",
                "redis://:secret@host/first",
                "redis://:secret@host?timeout=1s",
                "redis://:secret@host#name",
                "redis://:secret@a,b",
                "redis-sentinel://:secret@a,b",
                "redis-cluster://:secret@a,",
                "redis-cluster://:secret@a/1"
            })
    void aBadUriIsRefusedWithoutBeingQuoted(String uri) {
        assertThatThrownBy(() -> RedisEndpoint.parse(uri))
                .isInstanceOf(CorralSetupException.class)
                .hasMessageNotContaining("secret")
                .hasNoCause();
    }

    @Test
    void aConfigurationWithoutHostsIsRefused() {
        assertThatThrownBy(() -> new RedisEndpoint(new RedisSocketConfiguration("redis.sock"), null))
                .isInstanceOf(CorralSetupException.class)
                .hasMessageContaining("RedisSocketConfiguration");
    }
}

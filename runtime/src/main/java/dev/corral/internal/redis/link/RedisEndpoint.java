package dev.corral.internal.redis.link;

import static java.util.stream.Collectors.joining;

import dev.corral.CorralSetupException;
import java.util.List;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.TrustManagerFactory;
import org.jspecify.annotations.Nullable;
import org.springframework.data.redis.connection.RedisClusterConfiguration;
import org.springframework.data.redis.connection.RedisConfiguration;
import org.springframework.data.redis.connection.RedisNode;
import org.springframework.data.redis.connection.RedisPassword;
import org.springframework.data.redis.connection.RedisSentinelConfiguration;
import org.springframework.data.redis.connection.RedisStandaloneConfiguration;

/**
 * Where a Redis deployment is and how to log in.
 *
 * @param configuration a standalone, Sentinel or Cluster configuration
 * @param tls null for plain TCP
 */
public record RedisEndpoint(
        RedisConfiguration configuration, @Nullable Tls tls) {
    /** TLS with the server's certificate and name verified. A null or an empty list means the JVM's default. */
    public record Tls(
            @Nullable KeyManagerFactory keys,
            @Nullable TrustManagerFactory trust,
            List<String> ciphers,
            List<String> protocols) {
        /** The JVM's trust store, and no client certificate. */
        public static final Tls DEFAULTS = new Tls(null, null, List.of(), List.of());
    }

    /** A user and a password, either of which may be absent. */
    public record Login(@Nullable String user, RedisPassword password) {
        public Login(@Nullable String user, @Nullable String password) {
            this(user, RedisPassword.of(password));
        }
    }

    public RedisEndpoint {
        if (seedsOf(configuration).isEmpty()) {
            throw new CorralSetupException(
                    "Corral finds no host and port in this "
                            + configuration.getClass().getSimpleName() + ".",
                    "Name a standalone Redis, sentinels or Cluster nodes, or set corral.redis.uri.");
        }
    }

    /** Reads a {@code redis://}, {@code redis-sentinel://} or {@code redis-cluster://} address, or its TLS form. */
    public static RedisEndpoint parse(String uri) {
        return EndpointParser.parse(uri);
    }

    public static RedisEndpoint standalone(RedisNode node, int database, Login login) {
        Address address = Address.of(node);
        var standalone = new RedisStandaloneConfiguration(address.host(), address.port());
        standalone.setDatabase(database);
        return of(standalone, login);
    }

    public static RedisEndpoint sentinel(
            String primaryName, List<RedisNode> sentinels, int database, Login login, Login sentinelLogin) {
        var sentinel = new RedisSentinelConfiguration().master(primaryName);
        sentinel.setSentinels(sentinels);
        sentinel.setDatabase(database);
        sentinel.setSentinelUsername(sentinelLogin.user());
        sentinel.setSentinelPassword(sentinelLogin.password());
        return of(sentinel, login);
    }

    public static RedisEndpoint cluster(List<RedisNode> nodes, Login login) {
        var cluster = new RedisClusterConfiguration();
        cluster.setClusterNodes(nodes);
        return of(cluster, login);
    }

    /** The same over TLS. Null changes nothing. */
    public RedisEndpoint secured(@Nullable Tls settings) {
        return settings == null ? this : new RedisEndpoint(configuration, settings);
    }

    /** The servers to contact first: the primary, the sentinels, or some of the Cluster's nodes. */
    List<Address> seeds() {
        return seedsOf(configuration);
    }

    /** The addresses, without credentials. */
    @Override
    public String toString() {
        return seeds().stream().map(Address::toString).collect(joining(","));
    }

    private static <C extends RedisConfiguration & RedisConfiguration.WithAuthentication> RedisEndpoint of(
            C configuration, Login login) {
        configuration.setUsername(login.user());
        configuration.setPassword(login.password());
        return new RedisEndpoint(configuration, null);
    }

    private static List<Address> seedsOf(RedisConfiguration configuration) {
        if (configuration instanceof RedisStandaloneConfiguration standalone) {
            return List.of(new Address(standalone.getHostName(), standalone.getPort()));
        } else if (configuration instanceof RedisSentinelConfiguration sentinel) {
            return sentinel.getSentinels().stream().map(Address::of).toList();
        } else if (configuration instanceof RedisClusterConfiguration cluster) {
            return cluster.getClusterNodes().stream().map(Address::of).toList();
        }
        return List.of();
    }
}

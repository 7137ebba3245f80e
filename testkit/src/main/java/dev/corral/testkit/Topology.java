package dev.corral.testkit;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The servers behind one Redis address. */
public interface Topology extends AutoCloseable {
    /** One new server, with extra arguments as for {@link RedisServer#start}. */
    static Topology standalone(String... config) {
        return of(RedisServer.start(config));
    }

    /** The given server, which closes with the topology. */
    static Topology of(RedisServer server) {
        return new StandaloneTopology(server);
    }

    static SentinelTopology sentinel() {
        return new SentinelTopology();
    }

    static ClusterTopology cluster() {
        return new ClusterTopology();
    }

    String uri();

    List<RedisServer> primaries();

    /** The primary that holds this key now. */
    default RedisServer nodeOf(String key) {
        return primaries().get(0);
    }

    /** Corral's settings for this Redis, without the {@code corral.} prefix. */
    default Map<String, String> settings() {
        return Map.of("redis.uri", uri());
    }

    /** Runs a whole command, as in {@code commandAt(key, "PTTL", key)}, on the node of a key. */
    default @Nullable Object commandAt(String key, Object... command) {
        return nodeOf(key).command(command);
    }

    default void commandOnPrimaries(Object... command) {
        primaries().forEach(primary -> primary.command(command));
    }

    /** The matching keys of all primaries. */
    default List<String> keys(String pattern) {
        return primaries().stream()
                .flatMap(primary -> primary.keys(pattern).stream())
                .toList();
    }

    @Override
    void close();
}

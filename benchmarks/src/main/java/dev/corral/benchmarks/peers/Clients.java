package dev.corral.benchmarks.peers;

import dev.corral.testkit.Ports;
import dev.corral.testkit.RedisServer;
import dev.corral.testkit.Topology;
import io.lettuce.core.RedisClient;
import java.util.ArrayDeque;
import java.util.Deque;
import org.apache.commons.pool2.impl.GenericObjectPoolConfig;
import org.redisson.Redisson;
import org.redisson.api.RedissonClient;
import org.redisson.config.Config;
import org.springframework.data.redis.connection.RedisClusterConfiguration;
import org.springframework.data.redis.connection.RedisConnectionFactory;
import org.springframework.data.redis.connection.RedisStandaloneConfiguration;
import org.springframework.data.redis.connection.jedis.JedisClientConfiguration;
import org.springframework.data.redis.connection.jedis.JedisConnectionFactory;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;

/** Opens the peers' connections to one Redis, and closes them and all that was built on them. */
public final class Clients implements AutoCloseable {
    private final int port;
    private final Deque<Runnable> closers = new ArrayDeque<>();

    public Clients(int port) {
        this.port = port;
    }

    public static Clients to(Topology redis) {
        return new Clients(redis.primaries().get(0).port());
    }

    public RedisClient bareLettuce() {
        RedisClient client = RedisClient.create(uri());
        onClose(client::shutdown);
        return client;
    }

    public RedisConnectionFactory lettuce() {
        return started(new LettuceConnectionFactory(Ports.HOST, port));
    }

    public RedisConnectionFactory lettuce(Topology cluster) {
        return started(new LettuceConnectionFactory(new RedisClusterConfiguration(
                cluster.primaries().stream().map(RedisServer::address).toList())));
    }

    /** With a connection for every thread, so that none waits for the pool. */
    public RedisConnectionFactory jedis() {
        GenericObjectPoolConfig<redis.clients.jedis.Connection> pool = new GenericObjectPoolConfig<>();
        pool.setMaxTotal(256);
        pool.setMaxIdle(256);
        pool.setJmxEnabled(false);
        JedisConnectionFactory factory = new JedisConnectionFactory(
                new RedisStandaloneConfiguration(Ports.HOST, port),
                JedisClientConfiguration.builder().usePooling().poolConfig(pool).build());
        factory.afterPropertiesSet();
        onClose(factory::destroy);
        return factory;
    }

    public RedissonClient redisson() {
        Config config = new Config();
        // The default of 32 I/O threads is made for large machines, and slows a small one.
        config.setNettyThreads(Runtime.getRuntime().availableProcessors());
        config.useSingleServer().setAddress(uri());
        RedissonClient client = Redisson.create(config);
        onClose(client::shutdown);
        return client;
    }

    void onClose(Runnable closer) {
        closers.push(closer);
    }

    private String uri() {
        return "redis://" + Ports.HOST + ":" + port;
    }

    private RedisConnectionFactory started(LettuceConnectionFactory factory) {
        factory.afterPropertiesSet();
        onClose(factory::destroy);
        return factory;
    }

    @Override
    public void close() {
        closers.forEach(Runnable::run);
    }
}

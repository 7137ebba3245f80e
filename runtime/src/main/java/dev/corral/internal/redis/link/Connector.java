package dev.corral.internal.redis.link;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.lettuce.core.ClientOptions;
import io.lettuce.core.RedisClient;
import io.lettuce.core.RedisURI;
import io.lettuce.core.SocketOptions;
import io.lettuce.core.SslOptions;
import io.lettuce.core.TimeoutOptions;
import io.lettuce.core.codec.ByteArrayCodec;
import io.lettuce.core.codec.StringCodec;
import io.lettuce.core.metrics.CommandLatencyRecorder;
import io.lettuce.core.protocol.ProtocolVersion;
import io.lettuce.core.pubsub.StatefulRedisPubSubConnection;
import io.lettuce.core.resource.ClientResources;
import io.lettuce.core.resource.DefaultEventLoopGroupProvider;
import io.lettuce.core.resource.ThreadFactoryProvider;
import io.lettuce.core.resource.Transports;
import io.netty.channel.EventLoop;
import io.netty.channel.EventLoopGroup;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.data.redis.connection.RedisConfiguration;
import org.springframework.data.redis.connection.RedisPassword;
import org.springframework.data.redis.connection.RedisSentinelConfiguration;

/**
 * Opens one link's connections. They all share one I/O thread, which also runs the link's own bookkeeping, so that
 * none of it needs a lock.
 */
final class Connector implements AutoCloseable {
    // A handshake takes several round trips, and the first one in a JVM also loads classes and seeds TLS.
    private static final Duration SHORTEST_HANDSHAKE_TIMEOUT = Duration.ofSeconds(3);
    private static final long SHUTDOWN_MILLIS = 2_000;

    private final RedisEndpoint endpoint;
    private final long timeoutNanos;
    private final Duration handshakeTimeout;
    private final DefaultEventLoopGroupProvider groups;
    private final EventLoop loop;
    private final ClientResources resources;
    private final RedisClient client;
    private final List<Connection> connections = new ArrayList<>();

    Connector(RedisEndpoint endpoint, Duration timeout) {
        this.endpoint = endpoint;
        this.timeoutNanos = timeout.toNanos();
        this.handshakeTimeout =
                timeout.compareTo(SHORTEST_HANDSHAKE_TIMEOUT) > 0 ? timeout : SHORTEST_HANDSHAKE_TIMEOUT;
        ThreadFactoryProvider threads = pool -> new DefaultThreadFactory("corral-redis", true);
        this.groups = new DefaultEventLoopGroupProvider(1, threads);
        EventLoopGroup group = groups.allocate(Transports.eventLoopGroupClass());
        this.loop = group.next();
        this.resources = ClientResources.builder()
                .threadFactoryProvider(threads)
                .eventLoopGroupProvider(groups)
                .eventExecutorGroup(group)
                .commandLatencyRecorder(CommandLatencyRecorder.disabled())
                .build();
        this.client = RedisClient.create(resources);
        client.setOptions(ClientOptions.builder()
                // Lettuce's own reconnect would send again commands that may have run.
                .autoReconnect(false)
                // RESP2 needs no HELLO, which proxies often lack.
                .protocolVersion(ProtocolVersion.RESP2)
                .timeoutOptions(TimeoutOptions.builder().timeoutCommands(false).build())
                .socketOptions(
                        SocketOptions.builder().connectTimeout(handshakeTimeout).build())
                .sslOptions(sslOptions(endpoint.tls() == null ? RedisEndpoint.Tls.DEFAULTS : endpoint.tls()))
                .build());
    }

    EventLoop loop() {
        return loop;
    }

    long timeoutNanos() {
        return timeoutNanos;
    }

    /** Runs a task on the I/O thread later, unless the link closes first. */
    @SuppressWarnings("FutureReturnValueIgnored") // The tasks throw nothing.
    void after(long nanos, Runnable task) {
        loop.schedule(task, nanos, NANOSECONDS);
    }

    /** Connects to a server that holds data. */
    void connect(Address address, Consumer<Connection> onOpen, Consumer<Fault> onFailure) {
        connect(address, dataUri(address), onOpen, onFailure);
    }

    /** Connects to a server that knows the topology: a sentinel, which has a login of its own, or a Cluster node. */
    void connectToGuide(Address address, Consumer<Connection> onOpen, Consumer<Fault> onFailure) {
        RedisURI uri = endpoint.configuration() instanceof RedisSentinelConfiguration sentinel
                ? uri(address, sentinel.getSentinelUsername(), sentinel.getSentinelPassword(), 0)
                : dataUri(address);
        connect(address, uri, onOpen, onFailure);
    }

    void connectToChannels(
            Address address,
            Consumer<StatefulRedisPubSubConnection<String, String>> onOpen,
            Consumer<Fault> onFailure) {
        await(address, () -> client.connectPubSubAsync(StringCodec.UTF8, dataUri(address)), onOpen, onFailure);
    }

    /** Hands the outcome of a Lettuce call to the I/O thread, whether the call throws or fails later. */
    @SuppressWarnings("FutureReturnValueIgnored") // Both outcomes are handled.
    <T> void await(
            Address address, Supplier<CompletionStage<T>> call, Consumer<T> onResult, Consumer<Fault> onFailure) {
        CompletableFuture.completedFuture(call)
                .thenCompose(Supplier::get)
                .whenCompleteAsync(
                        (result, failure) -> {
                            if (failure == null) {
                                onResult.accept(result);
                            } else {
                                onFailure.accept(Fault.ofConnection(address, failure));
                            }
                        },
                        loop);
    }

    /** Ends the connections that have stalled. */
    void tick(long now) {
        connections.forEach(connection -> connection.closeIfStalled(now));
        connections.removeIf(connection -> !connection.isOpen());
    }

    @Override
    public void close() {
        settle(client.shutdownAsync(0, SHUTDOWN_MILLIS, MILLISECONDS), MILLISECONDS.toNanos(SHUTDOWN_MILLIS));
        resources.shutdown(0, SHUTDOWN_MILLIS, MILLISECONDS).awaitUninterruptibly(SHUTDOWN_MILLIS);
        groups.shutdown(0, SHUTDOWN_MILLIS, MILLISECONDS).awaitUninterruptibly(SHUTDOWN_MILLIS);
    }

    /** Blocks until the future has either outcome, for a limited time. */
    @SuppressWarnings("FutureReturnValueIgnored") // The latch stands for it.
    static void settle(CompletableFuture<?> future, long nanos) {
        CountDownLatch ended = new CountDownLatch(1);
        future.whenComplete((result, failure) -> ended.countDown());
        try {
            ended.await(nanos, NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void connect(Address address, RedisURI uri, Consumer<Connection> onOpen, Consumer<Fault> onFailure) {
        await(
                address,
                () -> client.connectAsync(ByteArrayCodec.INSTANCE, uri),
                lettuce -> {
                    Connection connection = new Connection(address, lettuce, timeoutNanos);
                    connections.add(connection);
                    onOpen.accept(connection);
                },
                onFailure);
    }

    private RedisURI dataUri(Address address) {
        RedisConfiguration configuration = endpoint.configuration();
        var account = (RedisConfiguration.WithAuthentication) configuration;
        return uri(address, account.getUsername(), account.getPassword(), configuration.getDatabaseOrElse(() -> 0));
    }

    private RedisURI uri(Address address, @Nullable String user, RedisPassword password, int database) {
        RedisURI.Builder uri = RedisURI.Builder.redis(address.host(), address.port())
                .withSsl(endpoint.tls() != null)
                .withDatabase(database)
                .withTimeout(handshakeTimeout)
                // With these empty, the handshake leaves out CLIENT SETINFO.
                .withLibraryName("")
                .withLibraryVersion("");
        if (user != null && !user.isEmpty()) {
            uri.withAuthentication(user, password.toOptional().orElse(new char[0]));
        } else {
            password.toOptional().ifPresent(uri::withPassword);
        }
        return uri.build();
    }

    private static SslOptions sslOptions(RedisEndpoint.Tls tls) {
        SslOptions.Builder options = SslOptions.builder();
        if (tls.keys() != null) {
            options.keyManager(tls.keys());
        }
        if (tls.trust() != null) {
            options.trustManager(tls.trust());
        }
        return options.cipherSuites(tls.ciphers().toArray(String[]::new))
                .protocols(tls.protocols().toArray(String[]::new))
                .build();
    }
}

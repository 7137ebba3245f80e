package dev.corral.internal.redis.link;

import dev.corral.internal.support.Signals;
import io.lettuce.core.RedisChannelHandler;
import io.lettuce.core.RedisConnectionStateListener;
import io.lettuce.core.pubsub.RedisPubSubAdapter;
import io.lettuce.core.pubsub.StatefulRedisPubSubConnection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Feeds {@link Signals} from the namespace's channel, and reports every gap. It subscribes beside one command
 * connection and ends with it, so it follows failovers. Pings expose a socket that has silently stopped carrying
 * messages. Used on the I/O thread.
 */
final class Subscription {
    private static final long PING_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(250);
    private static final long PAUSE_WHEN_DENIED_NANOS = TimeUnit.SECONDS.toNanos(10);

    private final Connector connector;
    private final String channel;
    private final Signals signals;
    private final Supplier<List<Connection>> connections;
    private final CompletableFuture<Void> firstOutcome = new CompletableFuture<>();
    private @Nullable Attempt attempt;
    private long nextAttemptNanos = System.nanoTime();
    private boolean denialLogged;

    Subscription(Connector connector, String channel, Signals signals, Supplier<List<Connection>> connections) {
        this.connector = connector;
        this.channel = channel;
        this.signals = signals;
        this.connections = connections;
    }

    /** Subscribes now, if a node is connected. Completes when that has worked or failed. */
    CompletableFuture<Void> start() {
        tick(System.nanoTime());
        return attempt == null ? CompletableFuture.completedFuture(null) : firstOutcome;
    }

    void tick(long now) {
        List<Connection> open = connections.get();
        if (attempt != null) {
            attempt.check(now, open);
        } else if (!open.isEmpty() && now - nextAttemptNanos >= 0) {
            Attempt next = new Attempt(open.get(0));
            attempt = next;
            connector.connectToChannels(next.beside.address(), next::subscribe, next::failed);
        }
    }

    void close() {
        if (attempt != null) {
            attempt.end(0);
        }
    }

    private final class Attempt extends RedisPubSubAdapter<String, String> implements RedisConnectionStateListener {
        private final Connection beside;
        private @Nullable StatefulRedisPubSubConnection<String, String> socket;
        private long askedNanos;
        private boolean answered;

        Attempt(Connection beside) {
            this.beside = beside;
        }

        @Override
        public void message(String from, String message) {
            signals.deliver(message);
        }

        @Override
        public void onRedisDisconnected(RedisChannelHandler<?, ?> handler) {
            end(0);
        }

        void subscribe(StatefulRedisPubSubConnection<String, String> opened) {
            socket = opened;
            if (attempt != this) {
                end(0);
                return;
            }
            opened.addListener((RedisPubSubAdapter<String, String>) this);
            opened.addListener((RedisConnectionStateListener) this);
            askedNanos = System.nanoTime();
            connector.await(beside.address(), () -> opened.async().subscribe(channel), done -> began(), this::failed);
        }

        void check(long now, List<Connection> open) {
            StatefulRedisPubSubConnection<String, String> current = socket;
            if (!open.contains(beside)
                    || (current != null && !answered && now - askedNanos > 2 * connector.timeoutNanos())) {
                end(0);
            } else if (current != null && answered && now - askedNanos >= PING_NANOS) {
                answered = false;
                askedNanos = now;
                connector.await(beside.address(), () -> current.async().ping(), pong -> answered = true, this::failed);
            }
        }

        private void began() {
            if (attempt == this) {
                answered = true;
                denialLogged = false;
                signals.subscribed(true);
                firstOutcome.complete(null);
            }
        }

        void failed(Fault fault) {
            if (fault.isMistake() && !denialLogged) {
                denialLogged = true;
                LoggerFactory.getLogger(RedisLink.class)
                        .warn(
                                "Corral cannot listen on the channel {}, so waiters poll and local copies are"
                                        + " off. It needs SUBSCRIBE, PUBLISH, PING and that channel. {}",
                                channel,
                                fault.message());
            }
            end(fault.isMistake() ? PAUSE_WHEN_DENIED_NANOS : 0);
        }

        @SuppressWarnings("FutureReturnValueIgnored") // Nothing depends on when the socket is gone.
        void end(long extraPauseNanos) {
            if (attempt == this) {
                attempt = null;
                nextAttemptNanos = System.nanoTime() + PAUSE_NANOS + extraPauseNanos;
                signals.subscribed(false);
                firstOutcome.complete(null);
            }
            StatefulRedisPubSubConnection<String, String> current = socket;
            socket = null;
            if (current != null) {
                current.closeAsync();
            }
        }
    }
}

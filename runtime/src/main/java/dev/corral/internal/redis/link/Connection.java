package dev.corral.internal.redis.link;

import dev.corral.internal.redis.link.ReplyOutput.Refusal;
import dev.corral.internal.support.Yields;
import io.lettuce.core.api.StatefulRedisConnection;
import io.lettuce.core.protocol.CommandType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * One socket, from its handshake to its end; it never reconnects. It ends itself when it has carried nothing but late
 * replies, or none, for two timeouts, since TCP alone does not notice a peer that vanished. Used on the I/O thread.
 */
final class Connection {
    private static final long NEAR_NANOS = TimeUnit.MICROSECONDS.toNanos(100);

    private final Address address;
    private final StatefulRedisConnection<byte[], byte[]> lettuce;
    private final long timeoutNanos;
    private final Deque<Exchange> unanswered = new ArrayDeque<>();
    private final Set<Bundle> cachedScripts = new HashSet<>();
    private @Nullable Exchange firstLate;
    private @Nullable Fault end;
    private boolean stalled;
    private boolean near;

    Connection(Address address, StatefulRedisConnection<byte[], byte[]> lettuce, long timeoutNanos) {
        this.address = address;
        this.lettuce = lettuce;
        this.timeoutNanos = timeoutNanos;
    }

    Address address() {
        return address;
    }

    /** Writes the commands with one flush. */
    void send(List<Exchange> exchanges) {
        if (!isOpen()) {
            exchanges.forEach(exchange -> exchange.end(end));
            return;
        }
        unanswered.addAll(exchanges);
        lettuce.dispatch(exchanges);
    }

    /** Sends one command. An error reply arrives as a {@link Fault}. */
    void ask(BiConsumer<Exchange, @Nullable Object> onEnd, CommandType type, String... arguments) {
        BiConsumer<Exchange, @Nullable Object> classifying = (exchange, reply) -> onEnd.accept(
                exchange, reply instanceof Refusal refusal ? Fault.ofReply(address, type, refusal.error()) : reply);
        send(List.of(new Exchange(this, type, classifying).with(arguments)));
    }

    /** Whether this is the bundle's first use here, which must carry its source. */
    boolean introduces(Bundle bundle) {
        return cachedScripts.add(bundle);
    }

    void forgetScripts() {
        cachedScripts.clear();
    }

    boolean isOpen() {
        if (end == null && !lettuce.isOpen()) {
            close(Fault.outage(address, "closed the connection"));
        }
        return end == null;
    }

    boolean isIdle() {
        return unanswered.isEmpty();
    }

    /** Whether the last reply took longer than the timeout. */
    boolean isLate() {
        return firstLate != null;
    }

    /** Why the connection ended, if it was for being too slow. */
    @Nullable
    Fault stall() {
        return stalled ? end : null;
    }

    void closeIfStalled(long now) {
        Exchange oldest = unanswered.peek();
        if (oldest != null
                && now - oldest.sentNanos() > timeoutNanos
                && now - (firstLate == null ? oldest : firstLate).sentNanos() > 2 * timeoutNanos) {
            stalled = true;
            close(Fault.outage(address, "has stopped answering in time"));
        }
    }

    void answered(Exchange exchange) {
        unanswered.remove(exchange);
        long nanos = System.nanoTime() - exchange.sentNanos();
        // One quick reply shows the distance; load delays the others.
        near |= nanos <= NEAR_NANOS;
        if (near) {
            Yields.SHARED.nearRedisAnswered();
        }
        if (nanos <= timeoutNanos) {
            firstLate = null;
        } else if (firstLate == null) {
            firstLate = exchange;
        }
    }

    void broke(Throwable failure) {
        close(Fault.ofConnection(address, failure));
    }

    void close() {
        close(Fault.outage(address, "lost the connection"));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Nothing depends on when the socket is gone.
    private void close(Fault reason) {
        if (end == null) {
            end = reason;
            List<Exchange> lost = new ArrayList<>(unanswered);
            unanswered.clear();
            lettuce.closeAsync();
            lost.forEach(exchange -> exchange.end(reason));
        }
    }
}

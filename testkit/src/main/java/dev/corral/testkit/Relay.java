package dev.corral.testkit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A loopback forwarder in front of one Redis, without TLS, that misbehaves on demand. Each fault lasts until
 * {@link #heal()}.
 */
public final class Relay implements AutoCloseable {
    private final ServerSocket listener;
    private final Set<RelayLink> links = ConcurrentHashMap.newKeySet();
    private final RelayState state = new RelayState();
    private volatile int target;

    private Relay(int target) {
        this.target = target;
        try {
            listener = new ServerSocket(0, 200, InetAddress.getLoopbackAddress());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Daemon.start("relay-accept", this::accept);
    }

    public static Relay to(RedisServer server) {
        return to(server.port());
    }

    public static Relay to(int port) {
        return new Relay(port);
    }

    public int port() {
        return listener.getLocalPort();
    }

    public String uri() {
        return "redis://" + Ports.HOST + ":" + port();
    }

    /** As {@link Topology#settings()}. */
    public Map<String, String> settings() {
        return Map.of("redis.uri", uri());
    }

    /** Sends new connections to another loopback port, as a changed DNS name would. */
    public void pointAt(int port) {
        target = port;
    }

    /** Closes the connections, and every new one at once. */
    public void cut() {
        state.cut = true;
        cutExisting();
    }

    /** Closes the connections; clients may reconnect. */
    public void cutExisting() {
        links.forEach(RelayLink::close);
    }

    /** Closes the connections that have subscribed, and every one that tries to. */
    public void cutSubscribers() {
        state.cutSubscribers = true;
        links.stream().filter(RelayLink::hasSubscribed).forEach(RelayLink::close);
    }

    /** Keeps all connections open, new ones too, and discards what they carry. */
    public void swallow() {
        state.swallow = true;
    }

    /** Silences the present connections for good, as when a peer vanishes without a reset. New ones work. */
    public void swallowExisting() {
        links.forEach(RelayLink::silence);
    }

    /** Delays what Redis sends. */
    public void delay(Duration delay) {
        state.delay = delay;
    }

    /** Lets commands through, and keeps their replies back until {@link #heal()}. */
    public void holdReplies() {
        state.holdReplies = true;
    }

    /** Lets commands through, and discards their replies. */
    public void dropReplies() {
        state.dropReplies = true;
    }

    /** Answers these commands with the error that an ACL would give. */
    public void refuse(String... commands) {
        refuseWith("NOPERM this user has no permissions to run this command", commands);
    }

    /** Answers these commands with the given error, such as {@code "LOADING Redis is loading"}. */
    public void refuseWith(String error, String... commands) {
        Arrays.stream(commands).forEach(command -> state.refusals.put(command.toUpperCase(Locale.ROOT), error));
    }

    /** Ends all faults. Connections that lost bytes are closed, as TCP never resumes after a gap. */
    public void heal() {
        state.heal();
        links.stream().filter(RelayLink::hasGap).forEach(RelayLink::close);
    }

    private void accept() throws IOException {
        while (!listener.isClosed()) {
            Socket client = listener.accept();
            try {
                RelayLink link = new RelayLink(
                        client, new Socket(InetAddress.getLoopbackAddress(), target), state, links::remove);
                links.add(link);
                if (state.cut) {
                    link.close();
                } else {
                    link.start();
                }
            } catch (IOException targetDown) {
                client.close();
            }
        }
    }

    @Override
    public void close() {
        cut();
        try {
            listener.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

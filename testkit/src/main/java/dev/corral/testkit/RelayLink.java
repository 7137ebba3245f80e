package dev.corral.testkit;

import static java.util.Objects.requireNonNull;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** One client's connection through a relay. */
final class RelayLink {
    private final Socket client;
    private final Socket redis;
    private final RelayState state;
    private final Consumer<RelayLink> onClose;
    private volatile boolean subscribed;
    private volatile boolean silenced;
    private volatile boolean lostCommands;
    private volatile boolean lostReplies;

    RelayLink(Socket client, Socket redis, RelayState state, Consumer<RelayLink> onClose) throws IOException {
        this.client = client;
        this.redis = redis;
        this.state = state;
        this.onClose = onClose;
        client.setTcpNoDelay(true);
        redis.setTcpNoDelay(true);
    }

    void start() {
        Daemon.start("relay-commands", this::forwardCommands);
        Daemon.start("relay-replies", this::forwardReplies);
    }

    boolean hasSubscribed() {
        return subscribed;
    }

    boolean hasGap() {
        return !silenced && (lostCommands || lostReplies);
    }

    void silence() {
        silenced = true;
    }

    private void forwardCommands() throws IOException {
        try {
            InputStream in = new BufferedInputStream(client.getInputStream());
            while (!client.isClosed()) {
                ByteArrayOutputStream batch = new ByteArrayOutputStream();
                do {
                    Resp.write(batch, inspect((List<?>) requireNonNull(Resp.read(in))));
                } while (in.available() > 0);
                if (subscribed && state.cutSubscribers) {
                    return;
                }
                if (silenced || state.swallow || lostCommands) {
                    lostCommands = true;
                    closeIfHealedMeanwhile();
                } else {
                    batch.writeTo(redis.getOutputStream());
                }
            }
        } finally {
            close();
        }
    }

    private List<?> inspect(List<?> command) {
        String name = String.valueOf(Resp.asText(command.get(0))).toUpperCase(Locale.ROOT);
        if (name.endsWith("SUBSCRIBE")) {
            subscribed = true;
        }
        String error = state.refusals.get(name);
        // Redis itself gives the error, so that it keeps its place among the other replies.
        return error == null ? command : List.of("EVAL", "return {err = ARGV[1]}", 0, error);
    }

    private void forwardReplies() throws IOException {
        try (Arrivals replies = new Arrivals(redis.getInputStream())) {
            for (byte[] bytes = replies.next(() -> state.delay);
                    bytes.length > 0;
                    bytes = replies.next(() -> state.delay)) {
                while (state.holdReplies && !client.isClosed()) {
                    Await.pause(Duration.ofMillis(5));
                }
                if (silenced || state.swallow || state.dropReplies || lostReplies) {
                    lostReplies = true;
                    closeIfHealedMeanwhile();
                } else {
                    client.getOutputStream().write(bytes);
                }
            }
        } finally {
            if (!silenced && !state.swallow) {
                close();
            }
        }
    }

    private void closeIfHealedMeanwhile() {
        if (!silenced && !state.swallow && !state.dropReplies) {
            close();
        }
    }

    void close() {
        onClose.accept(this);
        try {
            client.close();
            redis.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

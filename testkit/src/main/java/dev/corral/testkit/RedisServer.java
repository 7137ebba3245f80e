package dev.corral.testkit;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A Redis of this JVM's own, on a free loopback port. It ends when it is closed, or with the JVM. */
public final class RedisServer implements AutoCloseable {
    private static @Nullable RedisHost host;
    private static @Nullable RedisServer shared;

    private final int port = host().freePort();
    private final Path directory;
    private final List<String> arguments = new ArrayList<>();
    private final @Nullable String password;
    private volatile RedisHost.Running process;

    private RedisServer(String configFile, List<String> extra) {
        try {
            directory = Files.createTempDirectory("corral-redis");
            Path config = Files.writeString(
                    directory.resolve("redis.conf"), """
                    port %d
                    bind %s
                    dir "%s"
                    protected-mode no
                    %s
                    """.formatted(port, host().bindAddress(), directory, configFile));
            Files.createFile(log());
            arguments.add(config.toString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        arguments.addAll(extra);
        int passwordAt = extra.indexOf("--requirepass");
        password = passwordAt < 0 ? null : extra.get(passwordAt + 1);
        process = launch();
    }

    /** Starts a server that saves nothing by itself, with arguments such as {@code "--maxmemory", "2mb"}. */
    public static RedisServer start(String... config) {
        return new RedisServer("save \"\"", List.of(config));
    }

    static RedisServer startSentinel(String configFile) {
        return new RedisServer(configFile, List.of("--sentinel"));
    }

    /** The one server for all tests in this JVM that leave it running. Closing it does nothing. */
    public static synchronized RedisServer shared() {
        if (shared == null) {
            shared = start();
            Runtime.getRuntime().addShutdownHook(new Thread(shared::destroy));
        }
        return shared;
    }

    private static synchronized RedisHost host() {
        if (host == null) {
            host = RedisHost.find();
        }
        return host;
    }

    public int port() {
        return port;
    }

    /** {@code 127.0.0.1:port}. */
    public String address() {
        return Ports.HOST + ":" + port;
    }

    public String uri() {
        return "redis://" + address();
    }

    /**
     * Runs a command on a connection of its own. Arguments are byte arrays or anything with the right text.
     *
     * @return a {@code String}, a {@code Long}, a list of these, or null
     * @throws IllegalStateException with Redis's words, on an error reply
     */
    public @Nullable Object command(Object... command) {
        return Resp.asText(raw(command));
    }

    public String text(Object... command) {
        return (String) requireNonNull(command(command), "Redis answered nil");
    }

    public long number(Object... command) {
        return Long.parseLong(String.valueOf(command(command)));
    }

    public List<String> strings(Object... command) {
        List<?> reply = (List<?>) requireNonNull(command(command), "Redis answered nil");
        return reply.stream().map(String::valueOf).toList();
    }

    public byte[] bytes(Object... command) {
        return (byte[]) requireNonNull(raw(command), "Redis answered nil");
    }

    public List<String> keys(String pattern) {
        return strings("KEYS", pattern);
    }

    /** One field of {@code INFO}, such as {@code redis_version}; empty if there is none. */
    public String info(String field) {
        return text("INFO", "all")
                .lines()
                .filter(line -> line.startsWith(field + ":"))
                .map(line -> line.substring(field.length() + 1))
                .findFirst()
                .orElse("");
    }

    /** Starts to record what clients send. */
    public Recording record() {
        return new Recording(this);
    }

    /** Suspends the process: connections stay open and nothing is answered. */
    public void freeze() {
        process.signal("STOP");
    }

    public void thaw() {
        process.signal("CONT");
    }

    /** Kills the process without warning. {@link #restartEmpty()} brings it back. */
    public void kill() {
        process.kill();
    }

    /** Restarts on the same port with no data. */
    public void restartEmpty() {
        kill();
        try {
            Files.deleteIfExists(directory.resolve("dump.rdb"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        process = launch();
    }

    /** Restarts on the same port with the data of now or, if it was killed, of its last {@code SAVE}. */
    public void restartWithData() {
        if (process.isAlive()) {
            command("SAVE");
        }
        kill();
        process = launch();
    }

    RedisConnection connect() {
        RedisConnection connection = new RedisConnection(port);
        if (password != null) {
            connection.call("AUTH", password);
        }
        return connection;
    }

    private @Nullable Object raw(Object... command) {
        try (RedisConnection connection = connect()) {
            return connection.call(command);
        }
    }

    private RedisHost.Running launch() {
        int logged = readLog().length();
        RedisHost.Running started = host().launch(arguments, log());
        // The log tells that it is this process that listens, without a word to whoever else may hold the port.
        Await.until("Redis listens on port " + port, () -> {
            String output = readLog().substring(logged);
            if (!started.isAlive()) {
                throw new IllegalStateException("Redis did not start:\n" + readLog());
            }
            return output.contains("Ready to accept connections") || output.contains("+monitor");
        });
        return started;
    }

    private Path log() {
        return directory.resolve("redis.log");
    }

    private String readLog() {
        try {
            return Files.readString(log());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        if (!equals(shared)) {
            destroy();
        }
    }

    private void destroy() {
        kill();
        if (Files.exists(directory)) {
            try (Stream<Path> files = Files.walk(directory)) {
                files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}

package dev.corral.internal.redis.link;

import dev.corral.internal.support.Signals;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One Redis deployment. No method blocks or throws, and the commands of concurrent callers leave together.
 *
 * <p>Every future ends within the timeout. It fails with {@code RedisUnavailableException} for an outage, and with
 * another {@code CorralException} when Redis rejects the credentials, the command or the script. A script is sent again
 * only when Redis said that it did not run it. Futures complete on an I/O thread, so their callbacks must be short.
 *
 * <p>One thread's commands for one node run in the order in which it sent them, except that a command which has to be
 * sent again falls behind.
 */
public interface RedisLink extends AutoCloseable {
    /** The values of string keys, in order; null where a key is missing. Callers may share the arrays in it. */
    CompletableFuture<byte[] @Nullable []> get(String... keys);

    /**
     * Runs a script. On Cluster its keys must share a slot.
     *
     * @param arguments each a {@code byte[]}, a {@code String} or a {@code Long}
     * @return a {@code Long}, a {@code byte[]} or a {@code List} of those
     */
    CompletableFuture<Object> run(Script script, String[] keys, Object... arguments);

    /** Holds back the commands that the work sends until it returns, so that they make one round trip. */
    <T> T together(Supplier<T> work);

    /** Whether keys may live on different nodes. */
    boolean clustered();

    /**
     * The latest time, in microseconds, that the key's node is known to have reached at this {@link System#nanoTime};
     * zero when there has been no contact. It is never below the {@code NOW} of a script whose reply came earlier.
     */
    long microsAt(String key, long nanoTime);

    /** The messages that scripts pass to {@code signal}. */
    Signals signals();

    /** False while the breaker is open. */
    boolean available();

    @Override
    void close();
}

package dev.corral.internal.redis.link;

import io.lettuce.core.protocol.CommandType;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Steps of one script that share one EVALSHA, laid out as {@code link/batch.lua} reads them. */
final class StepBatch extends Batch {
    // Redis serves nobody else during a script, and starts it only when its last byte has arrived.
    private static final int MOST_STEPS = 128;
    private static final int MOST_WORDS = 4_096;
    private static final int MOST_BYTES = 64 * 1024;

    private final Script script;
    private long bytes;

    StepBatch(Script script) {
        this.script = script;
    }

    @Override
    boolean fits(Request request) {
        int steps = requests.size() + 1;
        return steps <= MOST_STEPS
                && steps * (request.keys.length + request.arguments.length) <= MOST_WORDS
                && bytes + bytesOf(request) <= MOST_BYTES;
    }

    @Override
    void add(Request request) {
        requests.add(request);
        bytes += bytesOf(request);
    }

    @Override
    Exchange command(Connection connection, String channel, BiConsumer<Exchange, @Nullable Object> onEnd) {
        // EVAL also caches the script, so that a first use costs no extra round trip and SCRIPT is never needed.
        Exchange command = connection.introduces(script)
                ? new Exchange(connection, CommandType.EVAL, onEnd).with(script.source())
                : new Exchange(connection, CommandType.EVALSHA, onEnd).with(script.digest());
        command.with((long) requests.size() * requests.get(0).keys.length);
        requests.forEach(request -> command.with(request.keys));
        requests.forEach(request -> command.with(request.arguments));
        return command.with(channel).with(requests.size());
    }

    @Override
    @Nullable
    Object share(List<?> reply, int index) {
        return reply.get(index + 1);
    }

    /** Redis's time when the batch ran. */
    static long micros(List<?> reply) {
        return (Long) reply.get(0);
    }

    @Override
    public String toString() {
        return "the script " + script;
    }

    private static long bytesOf(Request request) {
        long total = 0;
        for (byte[] argument : request.arguments) {
            total += argument.length;
        }
        return total;
    }
}

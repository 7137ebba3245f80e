package dev.corral.internal.redis.link;

import static java.util.Objects.requireNonNull;

import io.lettuce.core.protocol.CommandType;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Steps of one bundle that share one EVALSHA, laid out as {@code link/batch.lua} reads them. */
final class StepBatch extends Batch {
    // Redis serves nobody else during a script, and starts it only when its last byte has arrived.
    private static final int MOST_STEPS = 128;
    private static final int MOST_WORDS = 4_096;
    private static final int MOST_BYTES = 64 * 1024;
    private static final int RUN_BYTES = 2 + 2 * Integer.BYTES;

    private final Bundle bundle;
    private int keys;
    private int arguments;
    private long bytes;

    StepBatch(Bundle bundle) {
        this.bundle = bundle;
    }

    @Override
    boolean fits(Request request) {
        return requests.size() < MOST_STEPS
                && keys + arguments + request.keys.length + request.arguments.length <= MOST_WORDS
                && bytes + request.bytes <= MOST_BYTES;
    }

    @Override
    void add(Request request) {
        requests.add(request);
        keys += request.keys.length;
        arguments += request.arguments.length;
        bytes += request.bytes;
    }

    @Override
    Exchange command(Connection connection, String channel, BiConsumer<Exchange, @Nullable Object> onEnd) {
        // EVAL also caches the script, so that a first use costs no extra round trip and SCRIPT is never needed.
        Exchange command = connection.introduces(bundle)
                ? new Exchange(connection, CommandType.EVAL, onEnd).with(bundle.source())
                : new Exchange(connection, CommandType.EVALSHA, onEnd).with(bundle.digest());
        command.with(keys);
        requests.forEach(request -> command.with(request.keys));
        requests.forEach(request -> command.with(request.arguments));
        return command.with(channel).with(runs());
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

    @SuppressWarnings("ByteBufferBackingArray") // It is allocated here.
    private byte[] runs() {
        ByteBuffer runs = ByteBuffer.allocate(RUN_BYTES * requests.size());
        for (int from = 0, to = 0; from < requests.size(); from = to) {
            Request first = requests.get(from);
            while (to < requests.size() && alike(first, requests.get(to))) {
                to++;
            }
            runs.put((byte) (to - from))
                    .put((byte) requireNonNull(first.script).number)
                    .putInt(first.keys.length)
                    .putInt(first.arguments.length);
        }
        return Arrays.copyOf(runs.array(), runs.position());
    }

    private static boolean alike(Request one, Request other) {
        return one.script == other.script
                && one.keys.length == other.keys.length
                && one.arguments.length == other.arguments.length;
    }
}

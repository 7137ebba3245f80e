package dev.corral.internal.redis.link;

import static java.util.Objects.requireNonNull;

import io.lettuce.core.protocol.CommandType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Reads that share one MGET, which names each key once. */
final class ReadBatch extends Batch {
    /** Redis serves nobody else during a command, so none is long. */
    static final int MOST_KEYS = 512;

    private final Map<String, Integer> positions = new LinkedHashMap<>();

    @Override
    boolean fits(Request request) {
        return positions.size() + request.keys.length <= MOST_KEYS;
    }

    @Override
    void add(Request request) {
        requests.add(request);
        for (String key : request.keys) {
            positions.putIfAbsent(key, positions.size());
        }
    }

    @Override
    Exchange command(Connection connection, String channel, BiConsumer<Exchange, @Nullable Object> onEnd) {
        return new Exchange(connection, CommandType.MGET, onEnd)
                .with(positions.keySet().toArray(String[]::new));
    }

    @Override
    Object share(List<?> reply, int index) {
        String[] keys = requests.get(index).keys;
        byte[][] values = new byte[keys.length][];
        for (int i = 0; i < keys.length; i++) {
            values[i] = (byte[]) reply.get(requireNonNull(positions.get(keys[i])));
        }
        return values;
    }
}

package dev.corral.internal.redis.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.lettuce.core.codec.ByteArrayCodec;
import io.lettuce.core.output.CommandOutput;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Builds a reply from {@code Long}, {@code byte[]}, null, {@link Refusal} and lists of those. Lettuce's own outputs
 * fail a whole reply for one error inside it, which would spread one caller's failure over its batch.
 */
final class ReplyOutput extends CommandOutput<byte[], byte[], Object> {
    /** An error reply. */
    record Refusal(String error) {}

    private record OpenList(List<@Nullable Object> elements, int size) {}

    private final Deque<OpenList> open = new ArrayDeque<>(2);

    ReplyOutput() {
        super(ByteArrayCodec.INSTANCE, null);
    }

    /** A string in a reply; empty for null. */
    static String text(@Nullable Object reply) {
        return reply instanceof byte[] bytes ? new String(bytes, UTF_8) : "";
    }

    @Override
    public void set(@Nullable ByteBuffer bytes) {
        add(bytes == null ? null : codec.decodeValue(bytes));
    }

    @Override
    public void set(long number) {
        add(number);
    }

    @Override
    public void setError(ByteBuffer bytes) {
        add(new Refusal(UTF_8.decode(bytes).toString()));
    }

    @Override
    public void multi(int size) {
        List<@Nullable Object> elements = size < 0 ? null : new ArrayList<>(size);
        add(elements);
        if (elements != null && size > 0) {
            open.push(new OpenList(elements, size));
        }
    }

    private void add(@Nullable Object value) {
        OpenList parent = open.peek();
        if (parent == null) {
            output = value;
            return;
        }
        parent.elements().add(value);
        if (parent.elements().size() == parent.size()) {
            open.pop();
        }
    }
}

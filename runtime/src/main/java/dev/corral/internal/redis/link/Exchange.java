package dev.corral.internal.redis.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.lettuce.core.codec.ByteArrayCodec;
import io.lettuce.core.protocol.Command;
import io.lettuce.core.protocol.CommandArgs;
import io.lettuce.core.protocol.CommandType;
import java.util.concurrent.CancellationException;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** One command on one connection. It ends once, with a reply or with the {@link Fault} that broke the connection. */
final class Exchange extends Command<byte[], byte[], Object> {
    private final Connection connection;
    private final BiConsumer<Exchange, @Nullable Object> onEnd;
    private final long sentNanos = System.nanoTime();
    private boolean ended;

    Exchange(Connection connection, CommandType type, BiConsumer<Exchange, @Nullable Object> onEnd) {
        super(type, new ReplyOutput(), new CommandArgs<>(ByteArrayCodec.INSTANCE));
        this.connection = connection;
        this.onEnd = onEnd;
    }

    Exchange with(String... arguments) {
        for (String argument : arguments) {
            args.add(argument.getBytes(UTF_8));
        }
        return this;
    }

    Exchange with(byte[]... arguments) {
        for (byte[] argument : arguments) {
            args.add(argument);
        }
        return this;
    }

    Exchange with(long number) {
        args.add(number);
        return this;
    }

    long sentNanos() {
        return sentNanos;
    }

    void end(@Nullable Object reply) {
        if (!ended) {
            ended = true;
            onEnd.accept(this, reply);
        }
    }

    @Override
    public void complete() {
        super.complete();
        connection.answered(this);
        end(output.get());
    }

    @Override
    public boolean completeExceptionally(Throwable failure) {
        connection.broke(failure);
        return super.completeExceptionally(failure);
    }

    @Override
    public void cancel() {
        completeExceptionally(new CancellationException("The connection closed"));
    }
}

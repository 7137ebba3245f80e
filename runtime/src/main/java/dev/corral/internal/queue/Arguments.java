package dev.corral.internal.queue;

import dev.corral.CorralException;
import dev.corral.CorralSetupException;
import dev.corral.internal.call.DeclaredMethod;
import dev.corral.internal.codec.Codecs;
import dev.corral.internal.codec.CorruptValueException;
import dev.corral.internal.codec.UnstorableValueException;
import dev.corral.internal.codec.ValueCodec;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns one method's arguments into bytes and back. Each is a four-byte length, zero for null, then a coded value. */
final class Arguments {
    private static final byte[] NULL = {};

    private final Method method;
    private final List<ValueCodec> codecs;

    Arguments(Method method, Codecs available) {
        this.method = method;
        this.codecs = Arrays.stream(method.getParameters())
                .map(parameter -> codecOf(parameter, method, available))
                .toList();
    }

    /** The JSON of each argument, whatever method they were for. */
    static List<String> show(byte[] bytes, Codecs codecs) throws CorruptValueException {
        List<String> texts = new ArrayList<>();
        for (ByteBuffer part : split(bytes)) {
            texts.add(part.hasRemaining() ? codecs.json(bytes, part.position(), part.remaining()) : "null");
        }
        return List.copyOf(texts);
    }

    /** Changes when the shape of any parameter's type does. */
    long shape() {
        return codecs.stream().mapToLong(ValueCodec::shape).reduce(0, (all, next) -> all * 31 + next);
    }

    byte[] encode(@Nullable Object[] arguments) {
        byte[][] parts = new byte[arguments.length][];
        int size = 0;
        for (int i = 0; i < parts.length; i++) {
            Object argument = arguments[i];
            try {
                parts[i] = argument == null ? NULL : codecs.get(i).encode(argument);
            } catch (UnstorableValueException e) {
                throw new CorralException(DeclaredMethod.label(method) + " was not queued, as argument " + (i + 1)
                        + " would not reach the worker unchanged. " + e.getMessage());
            }
            size += Integer.BYTES + parts[i].length;
        }
        ByteBuffer all = ByteBuffer.allocate(size);
        for (byte[] part : parts) {
            all.putInt(part.length).put(part);
        }
        return all.array();
    }

    @Nullable
    Object[] decode(byte[] bytes) throws CorruptValueException {
        List<ByteBuffer> parts = split(bytes);
        if (parts.size() != codecs.size()) {
            throw damaged();
        }
        @Nullable Object[] arguments = new Object[parts.size()];
        for (int i = 0; i < arguments.length; i++) {
            ByteBuffer part = parts.get(i);
            arguments[i] = part.hasRemaining() ? codecs.get(i).decode(bytes, part.position(), part.remaining()) : null;
        }
        return arguments;
    }

    private static List<ByteBuffer> split(byte[] bytes) {
        List<ByteBuffer> parts = new ArrayList<>();
        ByteBuffer rest = ByteBuffer.wrap(bytes);
        while (rest.hasRemaining()) {
            int length = rest.remaining() < Integer.BYTES ? -1 : rest.getInt();
            if (length < 0 || length > rest.remaining()) {
                throw damaged();
            }
            parts.add(ByteBuffer.wrap(bytes, rest.position(), length));
            rest.position(rest.position() + length);
        }
        return parts;
    }

    private static CorralException damaged() {
        return new CorralException("The stored arguments are damaged.");
    }

    private static ValueCodec codecOf(Parameter parameter, Method method, Codecs available) {
        try {
            return available.forType(parameter.getParameterizedType());
        } catch (IllegalArgumentException e) {
            throw new CorralSetupException(
                    "The parameter " + parameter.getName() + " of " + DeclaredMethod.label(method)
                            + " cannot be queued.",
                    String.valueOf(e.getMessage()),
                    e);
        }
    }
}

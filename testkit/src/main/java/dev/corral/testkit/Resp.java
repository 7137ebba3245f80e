package dev.corral.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Version 2 of Redis's wire protocol. The kit brings no client, so that tests check one with something else. */
final class Resp {
    private Resp() {}

    /** Writes a command. An argument is a byte array, or anything with the right {@code toString()}. */
    static void write(OutputStream out, List<?> command) throws IOException {
        out.write(("*" + command.size() + "\r\n").getBytes(UTF_8));
        for (Object argument : command) {
            byte[] bytes =
                    argument instanceof byte[] raw ? raw : argument.toString().getBytes(UTF_8);
            out.write(("$" + bytes.length + "\r\n").getBytes(UTF_8));
            out.write(bytes);
            out.write('\r');
            out.write('\n');
        }
    }

    /** Reads a byte array, a {@code Long}, a list or null. An error reply throws {@link IllegalStateException}. */
    static @Nullable Object read(InputStream in) throws IOException {
        int type = next(in);
        String line = line(in);
        return switch (type) {
            case '+' -> line.getBytes(UTF_8);
            case '-' -> throw new IllegalStateException(line);
            case ':' -> Long.parseLong(line);
            case '$' -> bulk(in, Integer.parseInt(line));
            case '*' -> array(in, Integer.parseInt(line));
            default -> throw new IOException("Not Redis's protocol: " + (char) type + line);
        };
    }

    /** The same reply with strings in place of byte arrays. */
    static @Nullable Object asText(@Nullable Object reply) {
        if (reply instanceof List<?> list) {
            return list.stream().map(Resp::asText).toList();
        }
        return reply instanceof byte[] bytes ? new String(bytes, UTF_8) : reply;
    }

    private static byte @Nullable [] bulk(InputStream in, int length) throws IOException {
        if (length < 0) {
            return null;
        }
        byte[] bytes = in.readNBytes(length);
        line(in);
        return bytes;
    }

    private static @Nullable List<@Nullable Object> array(InputStream in, int size) throws IOException {
        if (size < 0) {
            return null;
        }
        List<@Nullable Object> items = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            items.add(read(in));
        }
        return items;
    }

    private static String line(InputStream in) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int b = next(in); b != '\r'; b = next(in)) {
            line.write(b);
        }
        next(in);
        return line.toString(UTF_8);
    }

    private static int next(InputStream in) throws IOException {
        int b = in.read();
        if (b < 0) {
            throw new EOFException("The connection was closed");
        }
        return b;
    }
}

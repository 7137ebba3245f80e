package dev.corral.internal.redis.link;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import org.springframework.core.io.ClassPathResource;
import org.springframework.data.redis.core.script.DigestUtils;

/**
 * One atomic step in Lua.
 *
 * <p>A step is written as if it ran alone. It sees {@code KEYS}, {@code ARGV}, {@code NOW} (Redis's time in
 * microseconds) and {@code signal(message)}, which publishes on the namespace's channel and never fails. Steps that
 * share a batch see the same {@code NOW}, and the same two tables, so none may keep or return those. A library may assign a function to {@code FINISH}, which runs after the last
 * step; its error fails them all.
 */
public final class Script {
    private static final String WRAPPER = read("link/batch.lua");

    private final String name;
    private final byte[] source;
    private final byte[] digest;

    private Script(String name, String source) {
        this.name = name;
        this.source = source.getBytes(UTF_8);
        this.digest = DigestUtils.sha1DigestAsHex(source).getBytes(US_ASCII);
    }

    /**
     * Reads files under {@code dev/corral/lua}. The last is the step. Those before it are libraries of local functions,
     * which run once per batch and must not touch {@code KEYS} or {@code ARGV}.
     */
    public static Script load(String... files) {
        int last = files.length - 1;
        String libraries = Arrays.stream(files, 0, last).map(Script::read).collect(joining("\n"));
        return new Script(
                files[last], WRAPPER.replace("--[[libraries]]", libraries).replace("--[[step]]", read(files[last])));
    }

    byte[] source() {
        return source;
    }

    byte[] digest() {
        return digest;
    }

    @Override
    public String toString() {
        return name;
    }

    private static String read(String file) {
        try {
            return new ClassPathResource("/dev/corral/lua/" + file, Script.class).getContentAsString(UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

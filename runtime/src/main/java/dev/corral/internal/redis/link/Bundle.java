package dev.corral.internal.redis.link;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.springframework.core.io.ClassPathResource;
import org.springframework.data.redis.core.script.DigestUtils;

/**
 * Steps that Redis knows as one script, so that any mix of them shares a command. Fill it while a class initializes.
 *
 * <p>A full Redis refuses a script's writes only until one has passed. So a step that gets past that refusal on purpose
 * must not be bundled with those that it is meant to stop.
 */
public final class Bundle {
    private static final String WRAPPER = read("link/batch.lua");

    private final String withLibraries;
    private final List<String> steps = new ArrayList<>();
    private byte[] source = {};
    private byte[] digest = {};

    /**
     * Takes files under {@code dev/corral/lua} that define local functions. They run once per batch, and must not touch
     * {@code KEYS} or {@code ARGV}.
     */
    public Bundle(String... libraries) {
        withLibraries = WRAPPER.replace(
                "--[[libraries]]", Arrays.stream(libraries).map(Bundle::read).collect(joining("\n")));
    }

    public Script add(String file) {
        int number = steps.size();
        steps.add("if step == " + number + " then\n" + read(file) + "\nend");
        String text = withLibraries.replace("--[[steps]]", String.join("\n", steps));
        source = text.getBytes(UTF_8);
        digest = DigestUtils.sha1DigestAsHex(text).getBytes(US_ASCII);
        return new Script(this, number, file);
    }

    byte[] source() {
        return source;
    }

    byte[] digest() {
        return digest;
    }

    private static String read(String file) {
        try {
            return new ClassPathResource("/dev/corral/lua/" + file, Bundle.class).getContentAsString(UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

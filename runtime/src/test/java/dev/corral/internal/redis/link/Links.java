package dev.corral.internal.redis.link;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.corral.internal.support.Metrics;
import dev.corral.internal.support.Settings;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Opens links, and runs the test scripts on them. */
final class Links {
    static final Script ADD = Script.load("test/add.lua");
    static final Script PUT = Script.load("test/put.lua");
    static final Script REMOVE = Script.load("test/remove.lua");
    static final Script ECHO = Script.load("test/pairs.lua", "test/echo.lua");

    private Links() {}

    /** With a timeout that no test reaches. */
    static RedisLink open(String uri) {
        return open(uri, "20s");
    }

    static RedisLink open(String uri, String timeout) {
        return links(timeout, Metrics.NONE).open(RedisEndpoint.parse(uri), true);
    }

    static RedisLinks links(String timeout, Metrics metrics) {
        return new RedisLinks(new Settings(Map.of("redis.timeout", timeout)), "app", metrics);
    }

    static CompletableFuture<Object> add(RedisLink link, String key) {
        return link.run(ADD, new String[] {key}, 1L);
    }

    static CompletableFuture<Object> put(RedisLink link, String key, Object value) {
        return link.run(PUT, new String[] {key}, value);
    }

    static CompletableFuture<Object> remove(RedisLink link, String key, String signal) {
        return link.run(REMOVE, new String[] {key}, signal);
    }

    static List<String> texts(CompletableFuture<byte[][]> values) {
        return Arrays.stream(values.join())
                .map(value -> value == null ? null : new String(value, UTF_8))
                .toList();
    }

    /** What the future fails with; null if it succeeds. */
    static Throwable failure(CompletableFuture<?> future) {
        Throwable thrown = catchThrowable(() -> future.get(30, SECONDS));
        return thrown == null || thrown.getCause() == null ? thrown : thrown.getCause();
    }

    static boolean writes(RedisLink link, String key) {
        return failure(put(link, key, "written")) == null;
    }
}

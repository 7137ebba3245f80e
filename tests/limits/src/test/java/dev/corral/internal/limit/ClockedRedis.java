package dev.corral.internal.limit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.corral.internal.redis.link.RedisLink;
import dev.corral.internal.redis.link.Script;
import dev.corral.internal.support.Signals;
import dev.corral.testkit.RedisServer;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** Runs the limit scripts in a real Redis at a time that the test chooses, which also decides when keys expire. */
final class ClockedRedis implements RedisLink {
    private static final String FRAME = """
            local NOW, FINISH, server = tonumber(table.remove(ARGV)), nil, redis
            local redis = { call = function(command, key, value, unit, ttlMillis)
              if command == 'SET' then
                assert(unit == 'PX' and tonumber(ttlMillis) > 0)
                return server.call('HSET', key, 'value', value, 'expires', NOW + ttlMillis * 1000)
              end
              assert(command == 'GET')
              local found = server.call('HMGET', key, 'value', 'expires')
              return found[1] and tonumber(found[2]) > NOW and found[1]
            end }
            %s
            %s
            local reply = (function()
            %s
            end)()
            if FINISH then FINISH() end
            return reply
            """;

    private final RedisServer server = RedisServer.shared();
    private final String take = load("take");
    private final String refund = load("refund");
    private final LongSupplier micros;
    private final boolean clustered;

    ClockedRedis(LongSupplier micros, boolean clustered) {
        this.micros = micros;
        this.clustered = clustered;
    }

    long bytesAt(String key) {
        return server.number("HSTRLEN", key, "value");
    }

    @Override
    public CompletableFuture<Object> run(Script script, String[] keys, Object... arguments) {
        List<Object> command =
                new ArrayList<>(List.of("EVALSHA", arguments.length > keys.length ? refund : take, keys.length));
        command.addAll(List.of(keys));
        command.addAll(List.of(arguments));
        command.add(micros.getAsLong());
        return CompletableFuture.completedFuture(server.command(command.toArray()));
    }

    @Override
    public <T> T together(Supplier<T> work) {
        return work.get();
    }

    @Override
    public boolean clustered() {
        return clustered;
    }

    @Override
    public boolean available() {
        return true;
    }

    @Override
    public CompletableFuture<byte[][]> get(String... keys) {
        throw new UnsupportedOperationException();
    }

    @Override
    public long microsAt(String key, long nanoTime) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Signals signals() {
        throw new UnsupportedOperationException();
    }

    @Override
    public void close() {}

    private String load(String step) {
        return server.text("SCRIPT", "LOAD", FRAME.formatted(lua("algorithms"), lua("budgets"), lua(step)));
    }

    private static String lua(String name) {
        try (InputStream in = Limits.class.getResourceAsStream("/dev/corral/lua/limit/" + name + ".lua")) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

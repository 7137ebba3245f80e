package dev.corral.benchmarks.peers;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.lettuce.core.ScriptOutputType;
import io.lettuce.core.api.sync.RedisCommands;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.springframework.core.io.ClassPathResource;

/** A Lua resource with one key and an integer result, loaded into Redis. */
record Script(RedisCommands<String, byte[]> redis, String digest) {
    static Script load(RedisCommands<String, byte[]> redis, String name) {
        try {
            String source = new ClassPathResource(name + ".lua", Script.class).getContentAsString(UTF_8);
            return new Script(redis, redis.scriptLoad(source));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    long run(String key, byte[]... arguments) {
        return redis.<Long>evalsha(digest, ScriptOutputType.INTEGER, new String[] {key}, arguments);
    }
}

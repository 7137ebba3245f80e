package dev.corral.benchmarks.peers;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.corral.benchmarks.harness.Origin;
import dev.corral.benchmarks.work.Database;
import dev.corral.benchmarks.work.Product;
import io.lettuce.core.Range;
import io.lettuce.core.SetArgs;
import io.lettuce.core.api.sync.RedisCommands;
import io.lettuce.core.codec.ByteArrayCodec;
import io.lettuce.core.codec.RedisCodec;
import io.lettuce.core.codec.StringCodec;
import java.util.UUID;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.json.JsonMapper;

/** Bare Lettuce, making the round trips that each operation needs and nothing else. */
public final class Floors {
    static final RedisCodec<String, byte[]> CODEC = RedisCodec.of(StringCodec.UTF8, ByteArrayCodec.INSTANCE);

    private final ObjectReader reader = JsonMapper.shared().readerFor(Product.class);
    private final byte[] owner = UUID.randomUUID().toString().getBytes(UTF_8);
    private final RedisCommands<String, byte[]> redis;
    private final Script release;
    private final Script count;

    public Floors(Clients clients) {
        redis = clients.bareLettuce().connect(CODEC).sync();
        release = Script.load(redis, "release");
        count = Script.load(redis, "count");
    }

    public Product find(String shop, long id) {
        String key = "floor:" + shop + ":" + id;
        byte[] json = redis.get(key);
        if (json != null) {
            return reader.readValue(json);
        }
        Product product = Database.product(id);
        redis.set(key, JsonMapper.shared().writeValueAsBytes(product));
        return product;
    }

    public Object lock(long id) {
        String key = "floor:lock:" + id;
        if (redis.set(key, owner, SetArgs.Builder.nx().px(30_000)) == null) {
            throw new IllegalStateException("The floor does not wait for locks");
        }
        return Origin.run(release.run(key, owner));
    }

    /** Appends, reads and removes an entry, with no lease and no order per key. */
    public Object queue(long id) {
        String entry = redis.xadd("floor:queue", "call", owner);
        redis.xrange("floor:queue", Range.create(entry, entry));
        return Origin.run(redis.xdel("floor:queue", entry));
    }

    public Object limit(long id) {
        return Origin.run(count.run("floor:limit:" + id));
    }
}

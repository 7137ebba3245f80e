package dev.corral.benchmarks;

import static dev.corral.benchmarks.Keys.SHOP;

import dev.corral.benchmarks.harness.Bench;
import dev.corral.benchmarks.harness.Units;
import dev.corral.benchmarks.peers.Caches;
import dev.corral.benchmarks.peers.Clients;
import dev.corral.benchmarks.subject.App;
import dev.corral.benchmarks.subject.CorralProducts;
import dev.corral.benchmarks.work.Products;
import dev.corral.testkit.RedisServer;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;

/** What entries cost in Redis, and whether the local tier keeps to its bound. */
final class Memory {
    private static final int ENTRIES = 5000;
    private static final int BOUND_MB = 2;
    private static final int VALUE_BYTES = 300;

    private Memory() {}

    static void run(Bench bench) {
        List<String> settings = List.of("corral.local.max-size=" + BOUND_MB + "MB");
        try (App app = App.start(bench.redis().uri(), settings);
                Clients clients = Clients.to(bench.redis())) {
            if (bench.begin("Redis memory per entry of 300 B")) {
                RedisServer redis = bench.redis().primaries().get(0);
                bench.report()
                        .table(
                                List.of("Contender", "Bytes"),
                                List.of(
                                        List.of("Corral", perEntry(redis, app.products())),
                                        List.of("Spring Cache", perEntry(redis, new Caches(clients).immediate()))));
            }
            if (bench.begin("Heap of the local tier, with ten times more keys than fit")) {
                localTier(bench, app.products());
            }
        }
    }

    private static String perEntry(RedisServer redis, Products products) {
        redis.command("FLUSHALL");
        products.find(SHOP, -1);
        long before = Long.parseLong(redis.info("used_memory"));
        fill(ENTRIES, id -> products.find(SHOP, id));
        return Units.plain((Long.parseLong(redis.info("used_memory")) - before) / (double) ENTRIES);
    }

    private static void localTier(Bench bench, CorralProducts products) {
        // Loads the classes and grows the buffers that any miss and hit need, without a local copy.
        fill(ENTRIES, id -> products.find(SHOP, id / 2));
        long before = liveHeap();
        long keys = 10L * (BOUND_MB << 20) / VALUE_BYTES;
        fill(keys, id -> {
            products.product(SHOP, id);
            products.product(SHOP, id);
        });
        double grownMb = (liveHeap() - before) / (double) (1 << 20);
        String figure = "%s MB after %d keys".formatted(Units.plain(grownMb), keys);
        bench.report().line(bench.report().score("Local tier's heap", figure, BOUND_MB + " MB", grownMb <= BOUND_MB));
    }

    private static void fill(long keys, LongConsumer call) {
        LongStream.range(0, keys).parallel().forEach(call);
    }

    private static long liveHeap() {
        var memory = ManagementFactory.getMemoryMXBean();
        memory.gc();
        memory.gc();
        return memory.getHeapMemoryUsage().getUsed();
    }
}

package dev.corral.benchmarks;

import static dev.corral.benchmarks.Keys.SHOP;
import static dev.corral.benchmarks.Keys.perThread;

import dev.corral.benchmarks.harness.Bench;
import dev.corral.benchmarks.harness.Call;
import dev.corral.benchmarks.harness.Contender;
import dev.corral.benchmarks.peers.Caches;
import dev.corral.benchmarks.peers.Clients;
import dev.corral.benchmarks.subject.App;
import dev.corral.benchmarks.subject.CorralProducts;
import dev.corral.benchmarks.work.Products;
import java.util.List;
import java.util.function.Function;

/** Evicts and write-throughs. Spring waits for its writes here, as Corral always does. */
record Writes(CorralProducts corral, Products spring) {
    static void run(Bench bench) {
        try (App app = App.start(bench.redis().uri());
                Clients clients = Clients.to(bench.redis())) {
            Writes writes = new Writes(app.products(), new Caches(clients).immediate());
            for (int threads : List.of(32, 1)) {
                bench.compare("Evict", threads, () -> writes.both(Writes::evict));
            }
            bench.compare("Write-through", 32, () -> writes.both(cache -> perThread(id -> cache.update(SHOP, id))));
            bench.compare("Tag evict, with 100,000 entries in Redis", 1, writes::wholesale);
        }
    }

    private static Call evict(Products products) {
        return perThread(Keys.done(id -> products.evict(SHOP, id)));
    }

    private List<Contender> both(Function<Products, Call> call) {
        return List.of(
                new Contender("Corral", call.apply(corral)),
                new Contender("Spring Cache, immediate writes", call.apply(spring)));
    }

    private List<Contender> wholesale() {
        for (int page = 0; page < 1000; page++) {
            corral.findAll(SHOP, RedisHits.ids(page));
        }
        return List.of(
                new Contender("Corral, a tag", Call.of(() -> corral.evictShop(SHOP))),
                new Contender("Corral, a whole cache", Call.of(corral::evictAll)),
                new Contender("Spring Cache, a whole cache that is empty", Call.of(spring::evictAll)));
    }
}

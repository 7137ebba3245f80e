package dev.corral.benchmarks;

import static dev.corral.benchmarks.Keys.SHOP;
import static dev.corral.benchmarks.Keys.warm;

import dev.corral.benchmarks.harness.Bench;
import dev.corral.benchmarks.harness.Contender;
import dev.corral.benchmarks.peers.Caches;
import dev.corral.benchmarks.peers.Clients;
import dev.corral.benchmarks.peers.Floors;
import dev.corral.benchmarks.peers.JetCacheProducts;
import dev.corral.benchmarks.subject.App;
import dev.corral.benchmarks.subject.CorralProducts;
import dev.corral.benchmarks.work.Products;
import java.util.List;
import java.util.stream.LongStream;

/** Hits in Redis, on values of 300 B. */
record RedisHits(CorralProducts corral, Products lettuce, Products jedis, JetCacheProducts jetCache, Floors floor) {
    private static final int BULK = 100;

    static void run(Bench bench) {
        try (App app = App.start(bench.redis().uri());
                Clients clients = Clients.to(bench.redis())) {
            Caches peers = new Caches(clients);
            RedisHits hits = new RedisHits(
                    app.products(), peers.lettuce(), peers.jedis(), peers.jetCache(), new Floors(clients));
            bench.compare("Redis hit", 32, () -> hits.single(2, 0));
            bench.compare("Redis hit", 256, () -> hits.single(2, 0));
            bench.compare("Redis hit", 1, () -> hits.single(0, 0.9));
            bench.compare("Bulk call, " + BULK + " ids, all hits", 1, hits::bulk);
        }
    }

    private List<Contender> single(double peerTarget, double floorTarget) {
        return List.of(
                new Contender("Corral", warm(id -> corral.find(SHOP, id))),
                new Contender("Spring Cache on Lettuce", warm(id -> lettuce.find(SHOP, id)), peerTarget),
                new Contender("Spring Cache on Jedis", warm(id -> jedis.find(SHOP, id)), peerTarget),
                new Contender("JetCache", warm(id -> jetCache.find(SHOP, id)), peerTarget),
                new Contender("Floor: bare Lettuce", warm(id -> floor.find(SHOP, id)), floorTarget));
    }

    private List<Contender> bulk() {
        return List.of(
                new Contender("Corral", warm(10, page -> corral.findAll(SHOP, ids(page)))),
                oneByOne("Spring Cache on Lettuce, a call per id", lettuce),
                oneByOne("Spring Cache on Jedis, a call per id", jedis));
    }

    private static Contender oneByOne(String name, Products products) {
        return new Contender(
                name,
                warm(
                        10,
                        page -> ids(page).stream()
                                .map(id -> products.find(SHOP, id))
                                .toList()),
                10);
    }

    static List<Long> ids(long page) {
        return LongStream.range(page * BULK, (page + 1) * BULK).boxed().toList();
    }
}

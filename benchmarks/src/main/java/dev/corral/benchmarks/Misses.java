package dev.corral.benchmarks;

import static dev.corral.benchmarks.Keys.SHOP;
import static dev.corral.benchmarks.Keys.fresh;

import dev.corral.benchmarks.harness.Bench;
import dev.corral.benchmarks.harness.Contender;
import dev.corral.benchmarks.peers.Caches;
import dev.corral.benchmarks.peers.Clients;
import dev.corral.benchmarks.subject.App;
import dev.corral.benchmarks.work.Products;
import java.util.List;

/** Misses on keys that never repeat, with protection against a stampede. */
record Misses(Products corral, Products locking, Products redisson, Products unprotected) {
    static void run(Bench bench) {
        try (App app = App.start(bench.redis().uri());
                Clients clients = Clients.to(bench.redis())) {
            Caches peers = new Caches(clients);
            Misses misses = new Misses(app.products(), peers.locking(), peers.redisson(), peers.lettuce());
            bench.compare("Protected miss", 32, () -> misses.contenders(1));
            bench.compare("Protected miss", 1, () -> misses.contenders(0));
        }
    }

    private List<Contender> contenders(double unprotectedTarget) {
        return List.of(
                new Contender("Corral", fresh(id -> corral.findOnce(SHOP, id))),
                new Contender("Spring Cache, locking writer", fresh(id -> locking.findOnce(SHOP, id)), 3),
                new Contender("Redisson with sync", fresh(id -> redisson.findOnce(SHOP, id)), 3),
                new Contender("Spring Cache, unprotected", fresh(id -> unprotected.find(SHOP, id)), unprotectedTarget));
    }
}

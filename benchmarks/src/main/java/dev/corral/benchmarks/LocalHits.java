package dev.corral.benchmarks;

import static dev.corral.benchmarks.Keys.SHOP;
import static dev.corral.benchmarks.Keys.warm;

import dev.corral.benchmarks.harness.Bench;
import dev.corral.benchmarks.harness.Call;
import dev.corral.benchmarks.harness.Contender;
import dev.corral.benchmarks.peers.Caches;
import dev.corral.benchmarks.peers.Clients;
import dev.corral.benchmarks.subject.App;
import dev.corral.benchmarks.work.Database;
import dev.corral.benchmarks.work.LocalProducts;
import dev.corral.benchmarks.work.ProductBean;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.json.JsonMapper;

/** Hits that do not leave the JVM. The peers hand every caller the same object, even a mutable one. */
record LocalHits(LocalProducts corral, LocalProducts caffeine, LocalProducts jetCache) {
    static void run(Bench bench) {
        try (App app = App.start(bench.redis().uri());
                Clients clients = Clients.to(bench.redis())) {
            Caches peers = new Caches(clients);
            new LocalHits(app.products(), peers.caffeine(), peers.jetCache()).measure(bench);
        }
    }

    private void measure(Bench bench) {
        for (int threads : List.of(1, 32)) {
            bench.compare(
                    "Local hit, immutable value", threads, () -> all(5, cache -> warm(id -> cache.price(SHOP, id))));
        }
        bench.compare(
                "Local hit, record with unmodifiable lists",
                1,
                () -> all(2, cache -> warm(id -> cache.product(SHOP, id))));
        bench.compare("Local hit, mutable bean", 1, () -> {
            List<Contender> contenders = new ArrayList<>(all(0, cache -> warm(id -> cache.bean(SHOP, id))));
            byte[] json = JsonMapper.shared().writeValueAsBytes(Database.bean(1));
            ObjectReader reader = JsonMapper.shared().readerFor(ProductBean.class);
            contenders.add(new Contender("Floor: Jackson decoding alone", (thread, n) -> reader.readValue(json)));
            return contenders;
        });
    }

    private List<Contender> all(double target, Function<LocalProducts, Call> call) {
        return List.of(
                new Contender("Corral", call.apply(corral)),
                new Contender("Spring Cache on Caffeine", call.apply(caffeine), target),
                new Contender("JetCache", call.apply(jetCache), target));
    }
}

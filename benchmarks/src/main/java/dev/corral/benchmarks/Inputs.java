package dev.corral.benchmarks;

import static dev.corral.benchmarks.Keys.SHOP;
import static dev.corral.benchmarks.Keys.warm;
import static java.util.Objects.requireNonNull;

import dev.corral.benchmarks.harness.Bench;
import dev.corral.benchmarks.harness.Call;
import dev.corral.benchmarks.harness.Contender;
import dev.corral.benchmarks.harness.Load;
import dev.corral.benchmarks.peers.Caches;
import dev.corral.benchmarks.peers.Clients;
import dev.corral.benchmarks.subject.App;
import dev.corral.benchmarks.subject.CorralProducts;
import dev.corral.benchmarks.subject.OneTenant;
import dev.corral.benchmarks.subject.Transactions;
import dev.corral.benchmarks.work.Product;
import dev.corral.benchmarks.work.Products;
import dev.corral.testkit.Relay;
import dev.corral.testkit.Topology;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.springframework.core.task.VirtualThreadTaskExecutor;
import org.springframework.transaction.support.TransactionTemplate;

/** Redis hits in other conditions than the headline rows', each beside Spring Cache on Lettuce. */
record Inputs(Bench bench, Products corral, Products spring) {
    private static final String SPRING = "Spring Cache on Lettuce";

    static void run(Bench bench) {
        try (Clients clients = Clients.to(bench.redis())) {
            Products spring = new Caches(clients).lettuce();
            try (App app = App.start(bench.redis().uri(), Transactions.class)) {
                Inputs inputs = new Inputs(bench, app.products(), spring);
                inputs.values();
                inputs.keys();
                inputs.callers(app.context().getBean(TransactionTemplate.class));
                inputs.beside(
                        "With early refresh and a TTL of 1 s",
                        id -> app.products().findRefreshed(SHOP, id));
                inputs.underLoad();
            }
            tenantsAndTags(bench, spring);
        }
        cluster(bench);
        delayed(bench);
    }

    private void values() {
        compare("Value of 30 B", 32, cache -> warm(id -> cache.findSized(0, id)));
        compare("Value of 10 kB", 32, cache -> warm(id -> cache.findSized(Product.LARGE / 100, id)));
        compare("Value of 1 MB", 4, cache -> warm(8, id -> cache.findSized(Product.LARGE, id)));
        compare("Values of 300 B while one thread reads 1 MB", 32, cache -> {
            Call large = warm(1, id -> cache.findSized(Product.LARGE, id));
            Call small = hits(cache);
            return (thread, n) -> (thread == 0 ? large : small).run(thread, n);
        });
    }

    private void keys() {
        String name = "Größenwahn: 東京都の店 ".repeat(20);
        compare("Long non-ASCII key", 32, cache -> warm(id -> cache.find(name, id)));
        // A uniform exponent makes a key's share fall with its rank, as in Zipf's law.
        compare(
                "A million keys, skewed, hits and misses",
                32,
                cache -> (thread, n) -> cache.find(
                        SHOP, (long) Math.pow(1e6, ThreadLocalRandom.current().nextDouble())));
    }

    private void callers(TransactionTemplate transactions) {
        compare(
                "Inside a transaction",
                32,
                cache -> warm(id -> requireNonNull(transactions.execute(status -> cache.find(SHOP, id)))));
        compare("Futures", 32, cache -> warm(id -> cache.findLater(SHOP, id).join()));
        if (Runtime.version().feature() >= 21) {
            Bench virtual = bench.using(new VirtualThreadTaskExecutor().getVirtualThreadFactory());
            new Inputs(virtual, corral, spring).compare("Virtual threads", 256, Inputs::hits);
        } else if (bench.begin("Virtual threads")) {
            bench.report().line("Not run: it needs Java 21 or later.");
        }
    }

    private void underLoad() {
        Load load = new Load();
        try (load) {
            for (int threads : List.of(32, 1)) {
                compare("Beside a computing thread on each core", threads, Inputs::hits);
            }
        }
    }

    private static void tenantsAndTags(Bench bench, Products spring) {
        try (App app = App.start(bench.redis().uri(), OneTenant.class)) {
            CorralProducts corral = app.products();
            new Inputs(bench, corral, spring).beside("With a tenant and a tag", id -> corral.findTagged(SHOP, id));
        }
    }

    /** For what Spring Cache has nothing like. */
    private void beside(String work, LongFunction<Object> call) {
        bench.compare(
                work,
                32,
                () -> List.of(
                        new Contender("Corral", warm(call)), new Contender(SPRING + ", plain hits", hits(spring))));
    }

    private static void cluster(Bench bench) {
        String work = "Cluster of three";
        if (!bench.options().selects(Bench.title(work, 32))) {
            return;
        }
        try (Topology cluster = Topology.cluster();
                App app = App.start(cluster.uri());
                Clients clients = Clients.to(cluster)) {
            Products spring = new Caches(clients).on(clients.lettuce(cluster));
            new Inputs(bench.on(cluster), app.products(), spring).compare(work, 32, Inputs::hits);
        }
    }

    private static void delayed(Bench bench) {
        try (Relay relay = Relay.to(bench.redis().primaries().get(0));
                App app = App.start(relay.uri());
                Clients clients = new Clients(relay.port())) {
            relay.delay(Duration.ofMillis(1));
            Inputs inputs = new Inputs(bench, app.products(), new Caches(clients).lettuce());
            for (int threads : List.of(32, 1)) {
                inputs.compare("Replies delayed by 1 ms", threads, cache -> warm(100, id -> cache.find(SHOP, id)));
            }
        }
    }

    private static Call hits(Products cache) {
        return warm(id -> cache.find(SHOP, id));
    }

    private void compare(String work, int threads, Function<Products, Call> call) {
        bench.compare(
                work,
                threads,
                () -> List.of(new Contender("Corral", call.apply(corral)), new Contender(SPRING, call.apply(spring))));
    }
}

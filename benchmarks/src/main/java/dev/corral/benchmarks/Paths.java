package dev.corral.benchmarks;

import static dev.corral.benchmarks.Keys.SHOP;
import static dev.corral.benchmarks.Keys.done;

import dev.corral.Corral;
import dev.corral.benchmarks.harness.Bench;
import dev.corral.benchmarks.harness.Call;
import dev.corral.benchmarks.harness.Contender;
import dev.corral.benchmarks.harness.Origin;
import dev.corral.benchmarks.subject.App;
import dev.corral.benchmarks.subject.CorralGuards;
import dev.corral.benchmarks.subject.CorralGuardsKeys;
import dev.corral.benchmarks.subject.CorralProducts;
import dev.corral.benchmarks.subject.CorralProductsKeys;
import dev.corral.benchmarks.subject.Proxies;
import dev.corral.benchmarks.work.Database;
import dev.corral.keys.CacheRef;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.LongFunction;

/** Each feature through a Spring proxy, through a woven self-call and through the {@code Corral} bean. */
record Paths(Bench bench, App app, Corral corral) {
    static void run(Bench bench) {
        try (App app = App.start(bench.redis().uri(), Proxies.class)) {
            new Paths(bench, app, app.context().getBean(Corral.class)).measure();
        }
    }

    private void measure() {
        compare(
                "Paths, local hit",
                1,
                Keys::warm,
                CorralProducts.class,
                bean -> id -> bean.price(SHOP, id),
                id -> get(CorralProductsKeys.localPrice(SHOP, id), Database::price, id));
        compareRedisCache("Paths, Redis hit", Keys::warm);
        compareRedisCache("Paths, miss", Keys::fresh);
        compare(
                "Paths, evict",
                32,
                Keys::perThread,
                CorralProducts.class,
                bean -> done(id -> bean.evict(SHOP, id)),
                done(id -> corral.evict(CorralProductsKeys.product(SHOP, id))));
        compare(
                "Paths, write-through",
                32,
                Keys::perThread,
                CorralProducts.class,
                bean -> id -> bean.update(SHOP, id),
                done(id -> corral.put(CorralProductsKeys.product(SHOP, id), Database.product(id))));
        compare(
                "Paths, lock",
                32,
                Keys::perThread,
                CorralGuards.class,
                bean -> bean::lock,
                id -> corral.withLock(CorralGuardsKeys.orderLock(id), () -> Origin.run(true)));
        compare("Paths, limit", 32, Keys::perThread, CorralGuards.class, bean -> bean::admit, id -> {
            corral.acquire(CorralGuardsKeys.wideLimit(id));
            return Origin.run(true);
        });
    }

    private void compareRedisCache(String work, Function<LongFunction<Object>, Call> keys) {
        compare(
                work,
                32,
                keys,
                CorralProducts.class,
                bean -> id -> bean.find(SHOP, id),
                id -> get(CorralProductsKeys.product(SHOP, id), Database::product, id));
    }

    private <V> V get(CacheRef<V> entry, LongFunction<V> loader, long id) {
        return Objects.requireNonNull(corral.get(entry, () -> loader.apply(id)));
    }

    private <B> void compare(
            String work,
            int threads,
            Function<LongFunction<Object>, Call> keys,
            Class<B> type,
            Function<B, LongFunction<Object>> annotated,
            LongFunction<Object> programmatic) {
        bench.compare(
                work,
                threads,
                () -> List.of(
                        new Contender(
                                "Proxied",
                                keys.apply(annotated.apply(app.context().getBean(type)))),
                        new Contender("Woven", keys.apply(annotated.apply(app.woven(type)))),
                        new Contender("Programmatic", keys.apply(programmatic))));
    }
}

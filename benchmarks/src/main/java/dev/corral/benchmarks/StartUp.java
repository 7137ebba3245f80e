package dev.corral.benchmarks;

import dev.corral.benchmarks.harness.Bench;
import dev.corral.benchmarks.harness.Spread;
import dev.corral.benchmarks.harness.Units;
import dev.corral.testkit.ChildJvm;
import java.util.List;

/** The time from launching the example until it has started, with the agent and with proxies only. */
final class StartUp {
    private static final String TITLE = "Start-up of the example";

    private StartUp() {}

    static void run(Bench bench) {
        if (!bench.begin(TITLE)) {
            return;
        }
        List<List<Double>> nanos = bench.interleave(
                List.of(shop(bench), shop(bench).withoutAgent().property("corral.weaving", "proxy")), StartUp::time);
        Spread woven = new Spread(nanos.get(0));
        Spread plain = new Spread(nanos.get(1));
        double added = woven.median() - plain.median();
        String verdict = bench.report()
                .score(
                        TITLE,
                        "adds %s s, %.0f%%".formatted(Units.plain(added / 1e9), 100 * added / plain.median()),
                        "0.7 s or 20%",
                        added <= Math.max(0.7e9, 0.2 * plain.median()));
        bench.report()
                .table(
                        List.of("Contender", "Time", "The agent"),
                        List.of(
                                List.of("With the agent", woven.format(Units::nanos), verdict),
                                List.of("No agent", plain.format(Units::nanos), "")));
    }

    private static ChildJvm.Builder shop(Bench bench) {
        return ChildJvm.of("dev.corral.example.shop.Shop")
                .classPath(Checkout.classPath("example", "shop"))
                .withDefaultFlags()
                .property("server.port", 0)
                .property("spring.data.redis.url", bench.redis().uri())
                .property("logging.pattern.console", "%message%n");
    }

    private static double time(ChildJvm.Builder shop) {
        long start = System.nanoTime();
        try (ChildJvm jvm = shop.start()) {
            jvm.awaitLine("Started Shop");
            return (double) (System.nanoTime() - start);
        }
    }
}

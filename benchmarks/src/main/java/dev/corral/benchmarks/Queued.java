package dev.corral.benchmarks;

import static dev.corral.benchmarks.Keys.perThread;

import dev.corral.benchmarks.harness.Bench;
import dev.corral.benchmarks.harness.Contender;
import dev.corral.benchmarks.peers.Clients;
import dev.corral.benchmarks.peers.Floors;
import dev.corral.benchmarks.subject.App;
import dev.corral.benchmarks.subject.CorralQueue;
import dev.corral.benchmarks.subject.Proxies;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongFunction;

/** Write-behind calls, from the call to the end of their run, so that no backlog spills into another's round. */
final class Queued {
    private Queued() {}

    static void run(Bench bench) {
        try (App app = App.start(bench.redis().uri(), CorralQueue.class, Proxies.class);
                Clients clients = Clients.to(bench.redis())) {
            Floors floor = new Floors(clients);
            for (int threads : List.of(32, 1)) {
                bench.compare(
                        "Write-behind call, queued and run",
                        threads,
                        () -> List.of(
                                new Contender("Corral, woven", perThread(untilRun(app.woven(CorralQueue.class)))),
                                new Contender(
                                        "Corral, proxied",
                                        perThread(untilRun(app.context().getBean(CorralQueue.class)))),
                                new Contender("Floor: bare Lettuce", perThread(floor::queue))));
            }
        }
    }

    private static LongFunction<Object> untilRun(CorralQueue queue) {
        return id -> {
            CompletableFuture<Boolean> ran = queue.nextRun(id);
            queue.record(id);
            return ran.join();
        };
    }
}

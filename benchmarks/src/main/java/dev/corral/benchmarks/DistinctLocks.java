package dev.corral.benchmarks;

import static dev.corral.benchmarks.Keys.perThread;

import dev.corral.benchmarks.harness.Bench;
import dev.corral.benchmarks.harness.Call;
import dev.corral.benchmarks.harness.Contender;
import dev.corral.benchmarks.peers.Clients;
import dev.corral.benchmarks.peers.Floors;
import dev.corral.benchmarks.peers.Locks;
import dev.corral.benchmarks.subject.App;
import dev.corral.benchmarks.subject.CorralGuards;
import java.util.List;
import java.util.function.LongFunction;
import org.springframework.integration.redis.util.RedisLockRegistry.RedisLockType;

/** Locking and unlocking keys that nobody else wants. */
final class DistinctLocks {
    private DistinctLocks() {}

    static void run(Bench bench) {
        try (App app = App.start(bench.redis().uri());
                Clients clients = Clients.to(bench.redis())) {
            Locks peers = new Locks(clients);
            LongFunction<Object> spring = peers.springIntegration(RedisLockType.SPIN_LOCK);
            LongFunction<Object> redisson = peers.redisson();
            Floors floor = new Floors(clients);
            for (int threads : List.of(32, 1)) {
                boolean alone = threads == 1;
                bench.compare(
                        "Lock and unlock, distinct keys",
                        threads,
                        () -> List.of(
                                new Contender("Corral", perThread(app.guards()::lock)),
                                new Contender("Spring Integration", perThread(spring), alone ? 0 : 2),
                                new Contender("Redisson", perThread(redisson), alone ? 0 : 5),
                                new Contender("Floor: bare Lettuce", perThread(floor::lock), alone ? 0.9 : 0),
                                new Contender("Floor: two of Corral's lightest round trips", twoTrips(app.guards()))));
            }
        }
    }

    /** A batch of permits for one key reads and writes Redis only once. */
    private static Call twoTrips(CorralGuards guards) {
        return (thread, n) -> {
            guards.admit(0);
            return guards.admit(0);
        };
    }
}

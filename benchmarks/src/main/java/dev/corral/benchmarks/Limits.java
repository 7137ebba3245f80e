package dev.corral.benchmarks;

import static dev.corral.benchmarks.Keys.warm;

import dev.corral.RateLimitExceededException;
import dev.corral.benchmarks.harness.Bench;
import dev.corral.benchmarks.harness.Contender;
import dev.corral.benchmarks.peers.Clients;
import dev.corral.benchmarks.peers.Floors;
import dev.corral.benchmarks.peers.Limiters;
import dev.corral.benchmarks.peers.Limiters.Limit;
import dev.corral.benchmarks.subject.App;
import dev.corral.benchmarks.subject.CorralGuards;
import java.time.Duration;
import java.util.List;
import java.util.function.LongFunction;

/** Rate limiters that admit, and that refuse. Corral refuses with an exception, the peers with a boolean. */
record Limits(CorralGuards corral, Limiters peers, Floors floor) {
    private static final int MANY = 2000;

    static void run(Bench bench) {
        try (App app = App.start(bench.redis().uri());
                Clients clients = Clients.to(bench.redis())) {
            Limits limits = new Limits(app.guards(), new Limiters(clients), new Floors(clients));
            bench.compare("Limiter admitting, 2,000 keys", 32, () -> limits.admitting(MANY));
            bench.compare("Limiter admitting, one key", 32, () -> limits.admitting(1));
            bench.compare("Limiter admitting, 2,000 keys", 1, limits::admittingAlone);
            bench.compare(
                    "Limiter refusing, 2,000 keys",
                    32,
                    () -> limits.refusing(limits.corral::oncePerHour, new Limit(MANY, 1, Duration.ofHours(1))));
            bench.compare(
                    "Limiter refusing a flood, one key of 100 per second",
                    32,
                    () -> limits.refusing(limits.corral::hundredPerSecond, new Limit(1, 100, Duration.ofSeconds(1))));
            bench.compare("Limiter algorithms, 2,000 keys", 32, limits::algorithms);
        }
    }

    static Limit plenty(int keys) {
        return new Limit(keys, CorralGuards.PLENTY, Duration.ofSeconds(1));
    }

    private List<Contender> admitting(int keys) {
        return List.of(
                new Contender("Corral", warm(keys, corral::admit)),
                new Contender("Redisson", warm(keys, peers.redisson(plenty(keys))), 3),
                new Contender("Bucket4j", warm(keys, peers.bucket4j(plenty(keys))), 3),
                new Contender("Bucket4j with batching", warm(keys, peers.bucket4jBatching(plenty(keys))), 1));
    }

    private List<Contender> admittingAlone() {
        return List.of(
                new Contender("Corral", warm(MANY, corral::admit)),
                new Contender("Redisson", warm(MANY, peers.redisson(plenty(MANY)))),
                new Contender("Bucket4j", warm(MANY, peers.bucket4j(plenty(MANY)))),
                new Contender("Floor: bare Lettuce", warm(MANY, floor::limit), 0.9));
    }

    private List<Contender> refusing(LongFunction<Object> limited, Limit limit) {
        LongFunction<Object> caught = id -> {
            try {
                return limited.apply(id);
            } catch (RateLimitExceededException refused) {
                return refused;
            }
        };
        return List.of(
                new Contender("Corral", warm(limit.keys(), caught)),
                new Contender("Redisson", warm(limit.keys(), peers.redisson(limit)), 10),
                new Contender("Bucket4j", warm(limit.keys(), peers.bucket4j(limit)), 10),
                new Contender("Bucket4j with batching", warm(limit.keys(), peers.bucket4jBatching(limit)), 10));
    }

    private List<Contender> algorithms() {
        return List.of(
                new Contender("Corral, sliding window", warm(MANY, corral::admit)),
                new Contender("Corral, fixed window", warm(MANY, corral::admitByFixedWindow)),
                new Contender("Corral, token bucket", warm(MANY, corral::admitByTokenBucket)));
    }
}

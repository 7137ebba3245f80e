package dev.corral.example.demo;

import dev.corral.example.demo.Trial.Outcome;
import dev.corral.testkit.ClusterTopology;
import dev.corral.testkit.RedisServer;
import dev.corral.testkit.SentinelTopology;
import dev.corral.testkit.Topology;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The entry point of {@code ./dev drill}. Exits with 1 if a target is missed. */
public final class Drill {
    private static final String ROW = "%-34s %6s %7s %9s %8s %6s %10s %9s  %s%n";

    /** Two of Corral's default timeouts, and time for a query and for the queue in front of it. */
    private static final Duration SLOWEST = Duration.ofMillis(2500);

    /** How long callers may wait for a JVM that died while it was loading. */
    private static final Duration TAKEOVER = Duration.ofSeconds(5);

    /** Corral's default cap on loads in each JVM, and the one writer. */
    private static final int PEAK_QUERIES = 8 * Fleet.SIZE + 1;

    private final Map<Fault, Outcome> outcomes = new LinkedHashMap<>();

    private Drill() {}

    public static void main(String[] arguments) {
        Console.exitWith(new Drill()::run);
    }

    private boolean run() {
        try (RedisServer redis = RedisServer.start()) {
            suffer(Topology.of(redis), Fault.freeze(redis), Fault.restart(redis), Fault.fill(redis), Fault.killJvm());
        }
        try (SentinelTopology redis = Topology.sentinel()) {
            suffer(redis, Fault.failOver(redis));
        }
        try (ClusterTopology redis = Topology.cluster()) {
            suffer(redis, Fault.moveSlots(redis));
        }
        System.out.printf(
                "%n" + ROW, "Fault", "Calls", "Failed", "Slowest", "Peak DB", "Stale", "Forgotten", "Recovery", "");
        outcomes.forEach((fault, outcome) -> System.out.printf(
                ROW,
                fault.name(),
                outcome.calls(),
                outcome.failed(),
                outcome.slowest().toMillis() + " ms",
                outcome.peakQueries(),
                outcome.stale(),
                outcome.forgotten(),
                outcome.recovery().toMillis() + " ms",
                misses(fault, outcome).isEmpty() ? "ok" : "MISSED: " + String.join(", ", misses(fault, outcome))));
        System.out.printf("%nStale: reads of an older price than the last finished write's, while an evict waited for"
                + " Redis.%nForgotten: such reads once Redis had been back for 5 s.%n");
        return outcomes.entrySet().stream()
                .allMatch(each -> misses(each.getKey(), each.getValue()).isEmpty());
    }

    private void suffer(Topology redis, Fault... faults) {
        Console.progress("Starting three JVMs on " + redis.uri());
        Map<String, String> properties = Map.of(
                "corral.redis.uri",
                redis.uri(),
                // The shop's own client must not find some other Redis on the default port.
                "spring.data.redis.url",
                redis.primaries().get(0).uri(),
                // Large enough that Corral's cap, not the pool, is what protects the database.
                "spring.datasource.hikari.maximum-pool-size",
                "20");
        try (Fleet fleet = Fleet.withCorral(properties)) {
            Prices prices = new Prices(fleet);
            Trial.warmUp(fleet, prices);
            for (Fault fault : faults) {
                Console.progress("  " + fault.name());
                outcomes.put(fault, new Trial(fleet, prices, fault).run());
            }
        }
    }

    private static List<String> misses(Fault fault, Outcome outcome) {
        List<String> misses = new ArrayList<>();
        if (outcome.failed() > 0) {
            misses.add("failed calls");
        }
        if (outcome.slowest().compareTo(fault.jvmsLeft() < Fleet.SIZE ? TAKEOVER : SLOWEST) > 0) {
            misses.add("slow call");
        }
        if (fault.outage() && outcome.peakQueries() > PEAK_QUERIES) {
            misses.add("cap on loads");
        }
        if (outcome.forgotten() > 0) {
            misses.add("forgotten evict");
        }
        if (outcome.recovery().compareTo(Trial.RECOVERY) > 0) {
            misses.add("slow recovery");
        }
        return misses;
    }
}

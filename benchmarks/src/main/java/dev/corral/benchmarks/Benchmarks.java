package dev.corral.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.corral.benchmarks.harness.Bench;
import dev.corral.benchmarks.harness.Options;
import dev.corral.benchmarks.harness.Report;
import dev.corral.testkit.RedisServer;
import dev.corral.testkit.Topology;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The entry point of {@code ./dev bench}. A missed target is reported; only a failure exits with another code than 0. */
public final class Benchmarks {
    private static final Map<String, Consumer<Bench>> SUITES = new LinkedHashMap<>();

    static {
        SUITES.put("local", LocalHits::run);
        SUITES.put("hit", RedisHits::run);
        SUITES.put("miss", Misses::run);
        SUITES.put("write", Writes::run);
        SUITES.put("queue", Queued::run);
        SUITES.put("lock", DistinctLocks::run);
        SUITES.put("limit", Limits::run);
        SUITES.put("jvms", ThreeJvms::run);
        SUITES.put("codec", Codec::run);
        SUITES.put("paths", Paths::run);
        SUITES.put("inputs", Inputs::run);
        SUITES.put("memory", Memory::run);
        SUITES.put("start-up", StartUp::run);
        SUITES.put("compile", Compilation::run);
    }

    private Benchmarks() {}

    public static void main(String[] arguments) {
        if (List.of(arguments).contains("--help")) {
            System.out.print(usage());
            return;
        }
        Options options;
        try {
            options = parse(arguments);
        } catch (IllegalArgumentException e) {
            System.err.print(e.getMessage() + "\n\n" + usage());
            System.exit(2);
            return;
        }
        System.exit(run(options, new Report(System.out)) ? 0 : 1);
    }

    private static Options parse(String[] arguments) {
        Options options = Options.parse(arguments);
        for (String suite : options.suites()) {
            if (!SUITES.containsKey(suite)) {
                throw new IllegalArgumentException("There is no suite '" + suite + "'");
            }
        }
        return options;
    }

    private static boolean run(Options options, Report report) {
        boolean completed = true;
        try (RedisServer server = RedisServer.start()) {
            describe(options, server, report);
            Bench bench = new Bench(options, report, Topology.of(server), Thread::new);
            for (String suite : options.suites().isEmpty() ? SUITES.keySet() : options.suites()) {
                try {
                    requireNonNull(SUITES.get(suite)).accept(bench);
                } catch (RuntimeException | AssertionError e) {
                    // The other suites' minutes of measuring are still worth having.
                    completed = false;
                    report.line("Suite " + suite + " FAILED: " + e);
                    e.printStackTrace(System.err);
                }
            }
        }
        report.summary();
        return completed;
    }

    private static void describe(Options options, RedisServer server, Report report) {
        report.line("""
                Java %s, %d cores, Redis %s on loopback. %d interleaved rounds of %d ms after %d ms of warm-up.
                Figures are medians, with the least and the greatest round in brackets. Commands are those that clients
                send. CPU is the whole JVM's. "Ran" counts runs of the method's body. The last column compares the first
                line with each other.""".formatted(
                        System.getProperty("java.version"),
                        Runtime.getRuntime().availableProcessors(),
                        server.info("redis_version"),
                        options.rounds(),
                        options.round().toMillis(),
                        options.warmUp().toMillis()));
    }

    private static String usage() {
        return "Usage: ./dev bench [suite,suite...] [flags]\n\nSuites: " + String.join(", ", SUITES.keySet()) + "\n\n"
                + Options.FLAGS;
    }
}

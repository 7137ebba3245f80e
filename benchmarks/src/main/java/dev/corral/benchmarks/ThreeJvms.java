package dev.corral.benchmarks;

import dev.corral.benchmarks.Node.Rival;
import dev.corral.benchmarks.harness.Bench;
import dev.corral.benchmarks.harness.Report;
import dev.corral.benchmarks.harness.Spread;
import dev.corral.benchmarks.harness.Units;
import dev.corral.testkit.ChildJvm;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Three JVMs that all want one key. */
final class ThreeJvms {
    private final Bench bench;
    private final Report report;
    private final List<ChildJvm> nodes;
    private long coldKey;

    private record Stampede(long loads, double waitNanos) {}

    private record Contention(double perSecond, double longestNanos) {}

    private ThreeJvms(Bench bench) {
        this.bench = bench;
        report = bench.report();
        nodes = Stream.generate(() -> ChildJvm.of(Node.class)
                        .withDefaultFlags()
                        .start(bench.redis().uri()))
                .limit(3)
                .toList();
    }

    static void run(Bench bench) {
        ThreeJvms jvms = new ThreeJvms(bench);
        try {
            jvms.contend("One hot lock", 2, List.of(Rival.CORRAL_LOCK, Rival.SPIN_LOCK, Rival.PUB_SUB_LOCK));
            jvms.contend("One hot limit", 0, List.of(Rival.CORRAL_LIMIT, Rival.REDISSON_LIMIT, Rival.BATCHING_LIMIT));
            jvms.stampedes(List.of(Rival.CORRAL_CACHE, Rival.LOCKING_CACHE, Rival.REDISSON_CACHE));
        } finally {
            jvms.nodes.forEach(ChildJvm::close);
        }
    }

    private void contend(String work, double target, List<Rival> rivals) {
        String title = work + ", 3 JVMs of " + Node.THREADS + " threads";
        if (!begin(title, rivals)) {
            return;
        }
        // These JVMs are new, and three of them share the cores while they compile.
        bench.warmUp(rivals, (rival, length) -> hammer(rival, length.multipliedBy(6)));
        List<List<Contention>> results = bench.interleave(
                rivals, rival -> hammer(rival, bench.options().round().multipliedBy(2)));
        List<Spread> speeds = spreads(results, Contention::perSecond);
        List<Spread> waits = spreads(results, Contention::longestNanos);
        List<List<String>> rows = new ArrayList<>();
        for (int i = 0; i < rivals.size(); i++) {
            String versus = title + " vs " + rivals.get(i).label;
            rows.add(List.of(
                    rivals.get(i).label,
                    speeds.get(i).format(Units::count),
                    waits.get(i).format(Units::nanos),
                    i == 0 ? "" : report.ratio(versus, speeds.get(0).over(speeds.get(i)), target),
                    shorter(versus + ", longest wait", waits, i, Math.signum(target))));
        }
        report.table(List.of("Contender", "Calls/s", "Longest wait", "First is faster", "First waits less"), rows);
    }

    private Contention hammer(Rival rival, Duration length) {
        List<LongSummaryStatistics> answers = ask("hammer", rival, length.toMillis());
        return new Contention(
                (double) answers.get(0).getSum() * 1e9 / answers.get(1).getMax(),
                (double) answers.get(2).getMax());
    }

    private void stampedes(List<Rival> rivals) {
        String title = "Stampede of 3 x " + Node.CALLERS + " callers on a load of 200 ms";
        if (!begin(title, rivals)) {
            return;
        }
        bench.interleave(rivals, this::stampede);
        List<List<Stampede>> results = bench.interleave(rivals, this::stampede);
        List<Spread> waits = spreads(results, Stampede::waitNanos);
        List<Spread> commands =
                bench.interleave(rivals, rival -> (double) bench.commandsDuring(() -> stampede(rival))).stream()
                        .map(Spread::new)
                        .toList();
        List<List<String>> rows = new ArrayList<>();
        for (int i = 0; i < rivals.size(); i++) {
            String versus = title + " vs " + rivals.get(i).label;
            rows.add(List.of(
                    rivals.get(i).label,
                    Spread.of(results.get(i), round -> (double) round.loads()).format(Units::count),
                    commands.get(i).format(Units::count),
                    waits.get(i).format(Units::nanos),
                    shorter(versus + ", commands", commands, i, 10),
                    shorter(versus + ", wait", waits, i, 5)));
        }
        report.table(
                List.of(
                        "Contender",
                        "Loads",
                        "Commands",
                        "Wait after the load",
                        "First sends fewer",
                        "First waits less"),
                rows);
    }

    private Stampede stampede(Rival rival) {
        List<LongSummaryStatistics> answers = ask("stampede", rival, ++coldKey);
        return new Stampede(
                answers.get(0).getSum(),
                1e3 * (double) (answers.get(2).getMax() - answers.get(1).getMin()));
    }

    private static <R> List<Spread> spreads(List<List<R>> results, ToDoubleFunction<R> figure) {
        return results.stream().map(rounds -> Spread.of(rounds, figure)).toList();
    }

    /** The cell that says how many times smaller the first contender's figure is than this one's. */
    private String shorter(String what, List<Spread> figures, int contender, double target) {
        return contender == 0 ? "" : report.ratio(what, figures.get(contender).over(figures.get(0)), target);
    }

    private boolean begin(String title, List<Rival> rivals) {
        if (!bench.begin(title)) {
            return false;
        }
        rivals.forEach(rival -> ask("prepare", rival, 0));
        return true;
    }

    /** Starts a task on all nodes at one instant. Returns, for each number in the answer, its statistics. */
    private List<LongSummaryStatistics> ask(String task, Rival rival, long argument) {
        long start = System.currentTimeMillis() + 20;
        nodes.forEach(node -> node.send(task + " " + rival + " " + start + " " + argument));
        List<long[]> answers = nodes.stream()
                .map(node -> Arrays.stream(node.awaitLine("done").split(" ", -1))
                        .mapToLong(Long::parseLong)
                        .toArray())
                .toList();
        return IntStream.range(0, answers.get(0).length)
                .mapToObj(i -> answers.stream().mapToLong(answer -> answer[i]).summaryStatistics())
                .toList();
    }
}

package dev.corral.benchmarks.harness;

import dev.corral.testkit.Recording;
import dev.corral.testkit.RedisServer;
import dev.corral.testkit.Topology;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadFactory;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Runs contenders side by side against one Redis, and reports them. */
public record Bench(Options options, Report report, Topology redis, ThreadFactory threadFactory) {
    private static final List<String> HEADER = List.of(
            "Contender",
            "Calls/s",
            "p50",
            "p99",
            "CPU/call",
            "Bytes/call",
            "Commands/call",
            "Ran/call",
            "First vs this");

    public Bench on(Topology other) {
        return new Bench(options, report, other, threadFactory);
    }

    public Bench using(ThreadFactory other) {
        return new Bench(options, report, redis, other);
    }

    /**
     * Measures one row, unless the command line leaves it out.
     *
     * @param setUp runs on an empty Redis
     */
    public void compare(String work, int threads, Supplier<List<Contender>> setUp) {
        String title = title(work, threads);
        if (!begin(title)) {
            return;
        }
        List<Contender> contenders = setUp.get();
        warmUp(contenders, (each, length) -> run(each, threads, length));
        List<List<Round.Result>> results = interleave(contenders, each -> run(each, threads, options.round()));
        Spread subject = Spread.of(results.get(0), Round.Result::perSecond);
        List<List<String>> rows = new ArrayList<>();
        for (int i = 0; i < contenders.size(); i++) {
            Contender contender = contenders.get(i);
            List<Round.Result> rounds = results.get(i);
            Spread speed = Spread.of(rounds, Round.Result::perSecond);
            rows.add(List.of(
                    contender.name(),
                    speed.format(Units::count),
                    percentile(rounds, 50),
                    percentile(rounds, 99),
                    Units.nanos(Spread.of(rounds, r -> (double) r.cpuNanos() / r.calls())
                            .median()),
                    Units.count(Spread.of(rounds, r -> (double) r.bytes() / r.calls())
                            .median()),
                    Units.plain(commandsPerCall(contender, threads)),
                    Units.plain(Spread.of(rounds, r -> (double) r.originRuns() / r.calls())
                            .median()),
                    i == 0
                            ? ""
                            : report.ratio(
                                    title + " vs " + contender.name(), subject.over(speed), contender.target())));
        }
        report.table(HEADER, rows);
    }

    public static String title(String work, int threads) {
        return work + ", " + threads + (threads == 1 ? " thread" : " threads");
    }

    /** Opens a row on an empty Redis. False if the command line leaves the row out. */
    public boolean begin(String title) {
        if (!options.selects(title)) {
            return false;
        }
        report.heading(title);
        redis.commandOnPrimaries("FLUSHALL");
        return true;
    }

    /** Takes two passes, so that code which contenders share has seen them all before it is compiled for good. */
    public <C> void warmUp(List<C> contenders, BiConsumer<C, Duration> run) {
        for (int pass = 0; pass < 2; pass++) {
            contenders.forEach(each -> run.accept(each, options.warmUp().dividedBy(2)));
        }
    }

    /** Measures each contender once per round, in rotating order. Returns each one's results, round by round. */
    public <C, R> List<List<R>> interleave(List<C> contenders, Function<C, R> measure) {
        List<List<R>> results = Stream.<List<R>>generate(ArrayList::new)
                .limit(contenders.size())
                .toList();
        for (int round = 0; round < options.rounds(); round++) {
            for (int turn = 0; turn < contenders.size(); turn++) {
                int next = (round + turn) % contenders.size();
                results.get(next).add(measure.apply(contenders.get(next)));
            }
        }
        return results;
    }

    /** How many commands clients send during some work. Recording slows Redis, so the work is not to be timed. */
    public long commandsDuring(Runnable work) {
        List<Recording> recordings =
                redis.primaries().stream().map(RedisServer::record).toList();
        try {
            work.run();
            return recordings.stream().mapToLong(each -> each.commands().size()).sum();
        } finally {
            recordings.forEach(Recording::close);
        }
    }

    private double commandsPerCall(Contender contender, int threads) {
        List<Round.Result> round = new ArrayList<>();
        long commands = commandsDuring(
                () -> round.add(run(contender, threads, options.round().dividedBy(5))));
        return (double) commands / round.get(0).calls();
    }

    private Round.Result run(Contender contender, int threads, Duration length) {
        return Round.run(contender.call(), threads, threadFactory, length);
    }

    private static String percentile(List<Round.Result> rounds, int percentile) {
        return Units.nanos(Spread.of(rounds, round -> (double) round.latency().getValueAtPercentile(percentile))
                .median());
    }
}

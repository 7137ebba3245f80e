package dev.corral.benchmarks.harness;

import java.util.Collection;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** One figure, measured once per round. */
public record Spread(List<Double> rounds) {
    public static <T> Spread of(Collection<T> rounds, ToDoubleFunction<T> figure) {
        return new Spread(rounds.stream().map(figure::applyAsDouble).toList());
    }

    public double median() {
        List<Double> sorted = sorted();
        return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
    }

    /** Divides round by round, so that a slow spell of the machine weighs on both sides of each ratio. */
    public Spread over(Spread other) {
        return new Spread(IntStream.range(0, rounds.size())
                .mapToObj(round -> rounds.get(round) / other.rounds.get(round))
                .toList());
    }

    /** The median, then the least and the greatest in brackets. */
    public String format(DoubleFunction<String> unit) {
        List<Double> sorted = sorted();
        return "%s (%s-%s)"
                .formatted(unit.apply(median()), unit.apply(sorted.get(0)), unit.apply(sorted.get(sorted.size() - 1)));
    }

    private List<Double> sorted() {
        return rounds.stream().sorted().toList();
    }
}

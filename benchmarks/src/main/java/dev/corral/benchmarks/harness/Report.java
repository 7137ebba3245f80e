package dev.corral.benchmarks.harness;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Prints Markdown tables, and keeps the score against the targets. */
public final class Report {
    private final PrintStream out;
    private final List<String> missed = new ArrayList<>();
    private int targets;

    public Report(PrintStream out) {
        this.out = out;
    }

    public void heading(String title) {
        out.printf("%n### %s%n%n", title);
    }

    public void line(String text) {
        out.println(text);
    }

    public void table(List<String> header, List<List<String>> rows) {
        List<List<String>> all = new ArrayList<>(List.of(header));
        all.addAll(rows);
        List<Integer> widths = IntStream.range(0, header.size())
                .mapToObj(column -> all.stream()
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElseThrow())
                .toList();
        all.add(1, widths.stream().map("-"::repeat).toList());
        for (List<String> row : all) {
            out.println(IntStream.range(0, header.size())
                    .mapToObj(column -> ("%-" + widths.get(column) + "s").formatted(row.get(column)))
                    .collect(Collectors.joining(" | ", "| ", " |")));
        }
    }

    /** Scores a ratio whose median should be at least {@code target}, unless that is 0. Returns the table's cell. */
    public String ratio(String what, Spread ratio, double target) {
        String figure = ratio.format(Units::times);
        return target == 0 ? figure : score(what, figure, Units.times(target), ratio.median() >= target);
    }

    /** Scores any figure, and returns the table's cell. */
    public String score(String what, String figure, String target, boolean met) {
        targets++;
        if (!met) {
            missed.add("- %s: %s, target %s".formatted(what, figure, target));
        }
        return "%s, target %s: %s".formatted(figure, target, met ? "met" : "MISSED");
    }

    public void summary() {
        heading("%d of %d targets met".formatted(targets - missed.size(), targets));
        missed.forEach(out::println);
    }
}

package dev.corral.benchmarks.harness;

import java.time.Duration;
import java.util.List;
import java.util.Locale;

/**
 * The command line.
 *
 * @param suites the suites to run; empty for all
 * @param row text that a row's title must hold
 */
public record Options(List<String> suites, String row, int rounds, Duration round, Duration warmUp) {
    public static final String FLAGS = """
              --row=TEXT      only the rows whose title holds this text
              --rounds=N      measured rounds per contender (5)
              --round=MS      length of a round in milliseconds (300)
              --warm-up=MS    warm-up per contender and row in milliseconds (1000)
            """;

    public static Options parse(String... arguments) {
        List<String> suites = List.of();
        String row = "";
        int rounds = 5;
        int round = 300;
        int warmUp = 1000;
        for (String argument : arguments) {
            String name = argument.replaceFirst("=.*", "");
            String value = argument.substring(argument.indexOf('=') + 1);
            switch (name) {
                case "--row" -> row = value;
                case "--rounds" -> rounds = positive(name, value);
                case "--round" -> round = positive(name, value);
                case "--warm-up" -> warmUp = positive(name, value);
                default -> {
                    if (argument.startsWith("-") || !suites.isEmpty()) {
                        throw new IllegalArgumentException("Unknown argument " + argument);
                    }
                    suites = List.of(argument.split(","));
                }
            }
        }
        return new Options(suites, row, rounds, Duration.ofMillis(round), Duration.ofMillis(warmUp));
    }

    public boolean selects(String title) {
        return title.toLowerCase(Locale.ROOT).contains(row.toLowerCase(Locale.ROOT));
    }

    private static int positive(String flag, String value) {
        if (!value.matches("[1-9][0-9]{0,8}")) {
            throw new IllegalArgumentException(flag + " takes a whole number above zero, as in " + flag + "=10");
        }
        return Integer.parseInt(value);
    }
}

package dev.corral.benchmarks.harness;

import java.util.concurrent.atomic.LongAdder;

/** Counts how often the guarded work really ran. The report shows it, so that a row of "hits" is seen to be hits. */
public final class Origin {
    private static final LongAdder RUNS = new LongAdder();

    private Origin() {}

    public static <T> T run(T result) {
        RUNS.increment();
        return result;
    }

    public static long runs() {
        return RUNS.sum();
    }
}

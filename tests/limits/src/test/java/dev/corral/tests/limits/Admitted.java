package dev.corral.tests.limits;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** An admitted call, which was decided somewhere between these two times, in microseconds. */
record Admitted(long from, long to) {
    /** Calls again and again while the condition holds. */
    static List<Admitted> greedily(BooleanSupplier condition, Runnable call) {
        List<Admitted> admitted = new ArrayList<>();
        while (condition.getAsBoolean()) {
            long from = micros();
            if (Calls.passes(call)) {
                admitted.add(new Admitted(from, micros()));
            } else {
                LockSupport.parkNanos(2_000_000);
            }
        }
        return admitted;
    }

    /** The most calls that were certainly decided within one span. A slow machine can only lower it. */
    static long busiest(List<Admitted> calls, Duration span) {
        long spanMicros = span.toNanos() / 1000;
        return calls.stream()
                .mapToLong(first -> calls.stream()
                        .filter(call -> call.from >= first.from && call.to < first.from + spanMicros)
                        .count())
                .max()
                .orElseThrow();
    }

    private static long micros() {
        return ChronoUnit.MICROS.between(Instant.EPOCH, Instant.now());
    }
}

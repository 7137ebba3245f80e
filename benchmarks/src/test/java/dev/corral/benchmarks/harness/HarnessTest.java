package dev.corral.benchmarks.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;

class HarnessTest {
    private static final Duration BRIEF = Duration.ofMillis(10);

    @Test
    void aRoundCountsEveryCallAndGivesEachANumberOfItsOwn() {
        Set<Long> numbers = ConcurrentHashMap.newKeySet();
        Call call = (thread, n) -> Origin.run(numbers.add(n));

        Round.Result first = Round.run(call, 4, Thread::new, BRIEF);
        Round.Result second = Round.run(call, 4, Thread::new, BRIEF);

        assertThat(first.calls() + second.calls()).isEqualTo(numbers.size());
        assertThat(second.originRuns()).isEqualTo(second.calls());
    }

    @Test
    void aFailedCallFailsTheRound() {
        RuntimeException failure = new IllegalArgumentException();
        Call failing = (thread, n) -> {
            throw failure;
        };

        assertThatThrownBy(() -> Round.run(failing, 2, Thread::new, BRIEF)).hasCause(failure);
    }

    @Test
    void aTargetIsJudgedByTheMedianOfTheRoundsRatios() {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        Report report = new Report(new PrintStream(printed, true, UTF_8));
        Spread ratio = new Spread(List.of(10.0, 90.0, 30.0)).over(new Spread(List.of(10.0, 10.0, 20.0)));

        assertThat(report.ratio("easy", ratio, 1.5)).isEqualTo("1.5x (1x-9x), target 1.5x: met");
        assertThat(report.ratio("hard", ratio, 2)).endsWith("MISSED");
        report.summary();
        assertThat(printed.toString(UTF_8))
                .contains("1 of 2 targets met", "- hard")
                .doesNotContain("easy");
    }

    @Test
    void aBadFlagIsNamed() {
        assertThatThrownBy(() -> Options.parse("--rounds=0")).hasMessageContaining("--rounds takes a whole number");
        assertThatThrownBy(() -> Options.parse("--fast")).hasMessageContaining("--fast");
    }
}

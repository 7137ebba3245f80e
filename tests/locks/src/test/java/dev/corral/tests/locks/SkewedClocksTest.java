package dev.corral.tests.locks;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.corral.testkit.Await;
import dev.corral.testkit.ChildJvm;
import dev.corral.testkit.RedisServer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Two JVMs contend: one with its wall clock five minutes ahead of Redis's, and one five minutes behind. */
@Tag("long")
@EnabledOnOs(OS.LINUX)
@ParameterizedClass(name = "the first node is {0} s off")
@ValueSource(ints = {300, -300})
class SkewedClocksTest {
    private static final long PERIOD_MILLIS = Duration.ofMinutes(4).toMillis();
    private static final long SLACK_MILLIS = 30_000;

    private static ChildJvm first;
    private static ChildJvm second;

    @Parameter
    int skewSeconds;

    private final String id = UUID.randomUUID().toString();

    @BeforeParameterizedClassInvocation
    static void start(int skewSeconds) {
        first = launch("first", skewSeconds);
        second = launch("second", -skewSeconds);
    }

    @AfterParameterizedClassInvocation
    static void stop() {
        first.close();
        second.close();
    }

    @BeforeEach
    void onlyTheWallClocksDiffer() {
        assertSkew(first, skewSeconds);
        assertSkew(second, -skewSeconds);
    }

    @Test
    void aLockOutlivesItsLeaseAndTokensGrowFromNodeToNode() {
        long token = number(first, "hold");
        for (int round = 0; round < 6; round++) {
            assertThat(ask(second, "try")).isEqualTo("held");
            Await.pause(Duration.ofSeconds(1));
        }
        second.send("hold " + id);
        assertThat(ask(first, "release")).isEqualTo("released");
        long next = Long.parseLong(second.awaitLine("="));
        assertThat(next).isGreaterThan(token);
        assertThat(ask(first, "try")).isEqualTo("held");
        assertThat(ask(second, "release")).isEqualTo("released");
        assertThat(number(first, "try")).isGreaterThan(next);
    }

    @Test
    void aDeadHoldersLockEndsWithItsLease() {
        try (ChildJvm doomed = launch("doomed", skewSeconds)) {
            long token = number(doomed, "hold");
            doomed.kill();
            assertThat(number(second, "hold")).isGreaterThan(token);
            assertThat(ask(second, "release")).isEqualTo("released");
        }
    }

    @Test
    void aJobRunsOnce() {
        assertThat(ask(first, "job")).isEqualTo("ran");
        assertThat(ask(second, "job")).isEqualTo("skipped");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sliding", "fixed", "bucket"})
    void aLimitHasOneBudgetAndOneRetryAfter(String algorithm) {
        boolean fixed = algorithm.equals("fixed");
        if (fixed && windowLeftMillis() < SLACK_MILLIS) {
            Await.pause(Duration.ofMillis(SLACK_MILLIS));
        }
        for (int round = 0; round < 2; round++) {
            assertThat(number(first, algorithm)).isZero();
            assertThat(number(second, algorithm)).isZero();
        }
        for (ChildJvm node : List.of(first, second)) {
            assertThat(number(node, algorithm))
                    .isPositive()
                    .isCloseTo(fixed ? windowLeftMillis() : PERIOD_MILLIS, within(SLACK_MILLIS));
        }
    }

    @Test
    void anEntryFarFromItsExpiryIsNeitherReloadedNorRefreshed() {
        for (int hit = 0; hit < 100; hit++) {
            assertThat(ask(first, "calm")).isEqualTo("loaded by first");
            assertThat(ask(second, "calm")).isEqualTo("loaded by first");
        }
        assertThat(number(first, "refreshes") + number(second, "refreshes")).isZero();
    }

    @Test
    void anEntryNearItsExpiryIsRefreshedEarlyAndByOneNode() {
        assertThat(ask(first, "eager")).isEqualTo("loaded by first");
        Await.until("the second node refreshes", () -> {
            assertThat(ask(second, "eager")).isEqualTo("loaded by first");
            return number(second, "refreshes") > 0;
        });
        for (int hit = 0; hit < 100; hit++) {
            assertThat(ask(first, "eager")).isEqualTo("loaded by first");
            assertThat(ask(second, "eager")).isEqualTo("loaded by first");
        }
        Await.pause(Duration.ofSeconds(1));
        assertThat(number(first, "refreshes")).isZero();
        assertThat(number(second, "refreshes")).isOne();
        ask(second, "finish");
        Await.until(
                "the first node sees the new value", () -> ask(first, "eager").equals("refreshed by second"));
    }

    private static ChildJvm launch(String name, int skewSeconds) {
        String library = requireNonNull(
                System.getenv("TESTKIT_LIBFAKETIME"),
                "Set TESTKIT_LIBFAKETIME to the path of libfaketimeMT.so.1, or run ./dev test --all");
        return ChildJvm.of(SkewedNode.class)
                .settings(Map.of("redis.uri", RedisServer.shared().uri()))
                .environment("LD_PRELOAD", library)
                .environment("FAKETIME", "%+d".formatted(skewSeconds))
                .environment("DONT_FAKE_MONOTONIC", "1")
                // That workaround makes a JVM's timed waits spin.
                .environment("FAKETIME_FORCE_MONOTONIC_FIX", "0")
                .start(name);
    }

    private void assertSkew(ChildJvm node, int seconds) {
        long wallBefore = System.currentTimeMillis();
        long monotonicBefore = System.nanoTime();
        assertThat(number(node, "wall") - seconds * 1000L).isBetween(wallBefore, System.currentTimeMillis());
        assertThat(number(node, "monotonic")).isBetween(monotonicBefore, System.nanoTime());
    }

    /** Redis shares this JVM's clock. */
    private static long windowLeftMillis() {
        return PERIOD_MILLIS - System.currentTimeMillis() % PERIOD_MILLIS;
    }

    private long number(ChildJvm node, String command) {
        return Long.parseLong(ask(node, command));
    }

    private String ask(ChildJvm node, String command) {
        return node.ask(command + " " + id, "=");
    }
}

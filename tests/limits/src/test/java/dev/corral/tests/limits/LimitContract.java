package dev.corral.tests.limits;

import static dev.corral.tests.limits.Calls.admitted;
import static dev.corral.tests.limits.Calls.exhaust;
import static dev.corral.tests.limits.Calls.inParallel;
import static dev.corral.tests.limits.Calls.passes;
import static dev.corral.tests.limits.Calls.someone;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.corral.Corral;
import dev.corral.CorralException;
import dev.corral.RateLimitExceededException;
import dev.corral.testkit.Await;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** What rate limits promise on every store. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class LimitContract {
    final ThreadTenants tenants = new ThreadTenants();
    Corral corral;
    Api api;
    String user;

    abstract Map<String, String> startStore();

    void stopStore() {}

    @BeforeAll
    void start() {
        corral = Calls.node(startStore()).tenants(tenants).start();
    }

    @AfterAll
    void stop() {
        corral.close();
        stopStore();
    }

    @BeforeEach
    void startAfresh() {
        api = new Api();
        user = someone();
    }

    @Test
    void eachAlgorithmAdmitsExactlyItsLimitToRacingThreads() throws Exception {
        for (Consumer<String> method : List.<Consumer<String>>of(api::sliding, api::fixed, api::bucket)) {
            assertThat(inParallel(32, () -> admitted(5, () -> method.accept(user))))
                    .isEqualTo(10);
        }
        assertThat(api.runs).hasValue(30);
    }

    @Test
    void eachKeyHasItsOwnBudget() {
        for (String key : new String[] {"", null, "null", "{a}", "{", "a:b", "ü", "x".repeat(500)}) {
            assertThat(admitted(12, () -> api.sliding(key))).as("key %s", key).isEqualTo(10);
        }
    }

    @Test
    void withoutAKeyOneBudgetCoversTheMethod() {
        assertThat(admitted(5, () -> api.whole(someone()))).isEqualTo(2);
    }

    @Test
    void methodsAndTheCorralBeanShareTheBudgetOfAName() {
        api.slidingBulk(user, List.of("a", "b"));
        new Reports().render(user);
        corral.acquire(ApiKeys.slidingLimit(user), 4);

        assertThat(admitted(10, () -> api.sliding(user))).isEqualTo(3);
        assertThatThrownBy(() -> corral.acquire(ApiKeys.slidingLimit(user)))
                .isInstanceOf(RateLimitExceededException.class)
                .hasMessageContaining("'sliding' of 10 per 1h")
                .hasMessageNotContaining(user);
    }

    @Test
    void aBurstBelowTheRateCapsWhatOneMomentAdmits() {
        assertThat(admitted(10, () -> api.narrow(user))).isEqualTo(3);
        assertThat(exhaust(() -> api.narrow(user))).isBetween(Duration.ofMinutes(67), Duration.ofSeconds(72 * 60 + 1));
    }

    @Test
    void aRefusedCostLeavesRoomForASmallerOne() {
        api.slidingBulk(user, Collections.nCopies(8, "item"));

        assertThat(passes(() -> api.slidingBulk(user, Collections.nCopies(3, "item"))))
                .isFalse();
        assertThat(passes(() -> api.slidingBulk(user, Collections.nCopies(2, "item"))))
                .isTrue();
        assertThat(admitted(5, () -> api.triple(user))).isEqualTo(3);
    }

    @Test
    void largeCostsAreCountedExactlyAndAFreeCallAlwaysPasses() {
        api.upload(user, 4_999_999_999_999L);

        assertThat(admitted(3, () -> api.upload(user, 1))).isEqualTo(1);
        assertThat(passes(() -> api.upload(user, 0))).isTrue();
    }

    @Test
    void aNegativeOrImpossibleCostIsAnErrorAndTakesNothing() {
        assertThatThrownBy(() -> corral.acquire(ApiKeys.slidingLimit(user), -1))
                .isExactlyInstanceOf(CorralException.class)
                .hasMessageContaining("negative");
        assertThatThrownBy(() -> api.slidingBulk(user, null)).isExactlyInstanceOf(CorralException.class);
        assertThatThrownBy(() -> api.slidingBulk(user, Collections.nCopies(11, "item")))
                .isExactlyInstanceOf(CorralException.class)
                .hasMessageContaining("at most 10");
        assertThatThrownBy(() -> corral.acquire(ApiKeys.narrowLimit(user), 4)).hasMessageContaining("raise the burst");

        assertThat(admitted(12, () -> api.sliding(user))).isEqualTo(10);
    }

    @Test
    void aCallThatFailsKeepsItsPermitSpent() {
        assertThatThrownBy(() -> api.failing(user)).isInstanceOf(IllegalStateException.class);
        assertThatThrownBy(() -> api.failing(user)).isInstanceOf(RateLimitExceededException.class);
    }

    @Test
    void waitingTheReportedTimeSucceeds() {
        for (Consumer<String> method :
                List.<Consumer<String>>of(api::quickSliding, api::quickFixed, api::quickBucket)) {
            exhaust(() -> method.accept(user));
            // The second refusal is normally a remembered one.
            Duration retryAfter = exhaust(() -> method.accept(user));
            Await.pause(retryAfter);

            assertThat(retryAfter).isBetween(Duration.ofMillis(1), Duration.ofMillis(200));
            assertThat(passes(() -> method.accept(user))).isTrue();
        }
    }

    @Test
    void noSpanAdmitsMoreThanTheLimitAfterAnIdleSpellOrAcrossAnEdge() {
        api.quickSliding(user);
        Await.pause(Duration.ofMillis(170));
        AtomicInteger count = new AtomicInteger();

        List<Admitted> calls = Admitted.greedily(() -> count.get() < 16, () -> {
            api.quickSliding(user);
            count.incrementAndGet();
        });

        assertThat(Admitted.busiest(calls, Duration.ofMillis(200))).isLessThanOrEqualTo(5);
    }

    @Test
    void aCallRefusedByOneStackedLimitSpendsFromNone() {
        assertThat(admitted(5, () -> api.stacked(user, user))).isEqualTo(2);

        assertThat(admitted(12, () -> api.sliding(user))).isEqualTo(8);
        assertThat(admitted(12, () -> api.fixed(user))).isEqualTo(8);
        assertThat(admitted(12, () -> api.bucket(user))).isEqualTo(8);
    }

    @Test
    void racingCallsRefusedByOneStackedLimitSpendFromNone() throws Exception {
        String device = someone();
        exhaust(() -> corral.acquire(ApiKeys.pairLimit(device)));

        assertThat(inParallel(16, () -> admitted(3, () -> api.stacked(user, device))))
                .isZero();
        assertThat(admitted(12, () -> api.stacked(user, someone()))).isEqualTo(10);
    }

    @Test
    void stackedLimitsReportTheLongestWait() {
        String device = someone();
        String other = someone();
        assertThat(exhaust(() -> api.stacked(other, device))).isBetween(Duration.ofMinutes(5), Duration.ofMinutes(10));
        exhaust(() -> api.sliding(user));

        assertThat(exhaust(() -> api.stacked(user, device))).isBetween(Duration.ofMinutes(55), Duration.ofHours(1));
    }

    @Test
    void callersWaitTheirTurn() throws Exception {
        long start = System.nanoTime();

        assertThat(inParallel(3, () -> admitted(1, () -> api.paced(user)))).isEqualTo(3);
        assertThat(api.pacedLater(user).get(60, SECONDS)).isEqualTo(user);
        assertThat(Duration.ofNanos(System.nanoTime() - start)).isGreaterThanOrEqualTo(Duration.ofMillis(449));
    }

    @Test
    void eachStackedLimitIsWaitedForOnlyAsLongAsItAllows() {
        assertThat(admitted(3, () -> api.pacedPair(user))).isEqualTo(2);
    }

    @Test
    void aWaitThatCannotSucceedIsRefusedAtOnceThroughTheFuture() {
        api.impatientLater(user).join();

        assertThat(api.impatientLater(user))
                .failsWithin(Await.TIMEOUT)
                .withThrowableOfType(Exception.class)
                .withCauseInstanceOf(RateLimitExceededException.class);
        assertThat(api.runs).hasValue(1);
    }

    @Test
    void aFutureWaitsWithoutBlockingItsCallerAndCanBeCancelled() {
        api.patient(user);

        CompletableFuture<Integer> waiting = api.patientLater(user);

        assertThat(waiting).isNotDone();
        assertThat(waiting.cancel(false)).isTrue();
        assertThat(api.runs).hasValue(1);
    }

    @Test
    void anInterruptEndsTheWaitAndIsKept() {
        api.patient(user);

        Thread.currentThread().interrupt();

        assertThatThrownBy(() -> api.patient(user))
                .isInstanceOf(CorralException.class)
                .hasMessageContaining("Interrupted");
        assertThat(Thread.interrupted()).isTrue();
        assertThat(api.runs).hasValue(1);
    }

    @Test
    void theFallbackAnswersARefusedCall() {
        assertThat(api.quote(user)).isEqualTo("fresh");
        assertThat(api.quote(user)).isEqualTo("last for " + user);
    }

    @Test
    void tenantsHaveTheirOwnBudgetsUnlessTheLimitIsGlobal() throws Exception {
        exhaust(() -> api.sliding(user));
        api.everyone(user);

        assertThat(tenants.callAs("globex", () -> admitted(12, () -> api.sliding(user))))
                .isEqualTo(10);
        assertThat(tenants.callAs("globex", () -> admitted(12, () -> api.everyone(user))))
                .isEqualTo(1);
        assertThatThrownBy(() -> tenants.callAs("", () -> passes(() -> api.sliding(user))))
                .isExactlyInstanceOf(CorralException.class)
                .hasMessageContaining("per tenant");
    }
}

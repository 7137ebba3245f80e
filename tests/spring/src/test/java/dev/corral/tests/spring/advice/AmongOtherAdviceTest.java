package dev.corral.tests.spring.advice;

import static dev.corral.tests.spring.Apps.admitted;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.corral.RateLimitExceededException;
import dev.corral.testkit.Await;
import dev.corral.tests.spring.Apps;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.slf4j.MDC;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.Ordered;
import org.springframework.security.access.AccessDeniedException;
import org.springframework.security.authentication.TestingAuthenticationToken;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.transaction.annotation.EnableTransactionManagement;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class AmongOtherAdviceTest {
    private final ConfigurableApplicationContext context = Apps.run(Apps.of(AdvisedApp.class));
    private final Orders orders = context.getBean(Orders.class);
    private final Reports reports = context.getBean(Reports.class);

    @AfterEach
    void forgetCaller() {
        SecurityContextHolder.clearContext();
        MDC.clear();
    }

    @AfterAll
    void close() {
        context.close();
    }

    @Test
    void aHitOpensNoConnection() {
        assertThat(connectionsForMissAndHit(context)).isEqualTo(1);
    }

    @Test
    void corralStaysOutsideATransactionAdvisorWithItsOwnOrder() {
        try (ConfigurableApplicationContext other = Apps.run(Apps.of(AdvisedApp.class, EarlyTransactions.class))) {
            assertThat(connectionsForMissAndHit(other)).isEqualTo(1);
        }
    }

    @Test
    void theOrderPropertyMovesCorral() {
        try (ConfigurableApplicationContext other =
                Apps.run(Apps.of(AdvisedApp.class), "corral.order=" + Ordered.LOWEST_PRECEDENCE)) {
            assertThat(connectionsForMissAndHit(other)).isEqualTo(2);
        }
    }

    @Test
    void securityIsCheckedBeforeAHit() {
        signIn("ROLE_CLERK");
        assertThat(orders.ledger()).isEqualTo("ledger");
        signIn("ROLE_GUEST");
        assertThatThrownBy(orders::ledger).isInstanceOf(AccessDeniedException.class);
    }

    @Test
    void aProxiedAndWovenMethodIsAdvisedOnce() {
        assertThat(admitted(orders::place)).isEqualTo(4);
    }

    @Test
    void recursionIsAdvisedOncePerCallOnItselfAndThroughTheProxy() {
        assertThat(admitted(() -> orders.recurse(2))).isEqualTo(2);
    }

    @Test
    void innerAdviceThatProceedsTwiceAndOnAnotherThreadCostsOnePermit() {
        assertThat(admitted(orders::twice)).isEqualTo(4);
    }

    @Test
    void eachRetryIsACallOfItsOwn() {
        int before = orders.loads();
        assertThatThrownBy(orders::flaky).isInstanceOf(RateLimitExceededException.class);
        assertThat(orders.loads() - before).isEqualTo(3);
    }

    @Test
    void anAsyncMethodHoldsItsLockOnTheAsyncThread() {
        assertThat(orders.ship().join()).startsWith("async-");
    }

    @Test
    void aFutureThatWaitedForItsLockStillRunsAsItsCaller() {
        signIn("ROLE_CLERK");
        CompletableFuture<String> packed = new CompletableFuture<>();
        MDC.put("trace", "first");
        CompletableFuture<String> first = orders.pack(packed);
        MDC.put("trace", "second");
        CompletableFuture<String> second = orders.pack(packed);
        forgetCaller();
        packed.complete("packed");
        assertThat(List.of(first.join(), second.join())).containsExactly("ann first", "ann second");
    }

    @Test
    void aLoadInsideACallersTransactionIsStoredSinceCorralSawItBegin() {
        assertThat(orders.findInTransaction(3)).isEqualTo(orders.find(3));
    }

    @Test
    void aBulkCallPassesOnlyTheMissingIdsThroughTheProxy() {
        orders.lines(List.of(1L));
        assertThat(orders.lines(List.of(1L, 2L))).isEqualTo(Map.of(1L, "loaded with [1]", 2L, "loaded with [2]"));
    }

    @Test
    void aSelfCallThatSkipsOnlyTheTransactionFillsTheCache() {
        assertThat(orders.findOnItself(2)).isEqualTo(orders.find(2));
    }

    @Test
    void aSelfCallThatSkipsInnerAdviceReadsTheCacheButDoesNotFillIt() {
        assertThat(orders.greetingOnItself("ann")).isEqualTo("ann");
        assertThat(orders.greeting("ann")).isEqualTo("ann!");
        assertThat(orders.greetingOnItself("ann")).isEqualTo("ann!");
    }

    @Test
    void norDoesOneFromPostConstructFillIt() {
        assertThat(orders.greeting("early")).isEqualTo("early!");
    }

    @Test
    void aBackgroundRefreshHasTheInnerAdviceAndTheApplicationsTaskContext() {
        MDC.put("trace", "t-1");
        Reports.Run refresh = refreshAfter(() -> reports.report(1));
        assertThat(refresh.thread()).isNotSameAs(Thread.currentThread());
        assertThat(refresh.inTransaction()).isTrue();
        assertThat(refresh.trace()).isEqualTo("t-1");
        assertThat(context.getBean(AdvisedApp.Inner.class).audits).hasValueGreaterThanOrEqualTo(2);
    }

    @Test
    void aRefreshStaysWithTheCallerWhenOuterAdviceRoutesIt() {
        Reports.Run refresh = refreshAfter(() -> reports.routed(1));
        assertThat(refresh).isEqualTo(new Reports.Run(Thread.currentThread(), true, "replica", null));
    }

    @Test
    void aRefreshStaysWithASelfCallThatReliesOnItsCallersTransaction() {
        assertThat(refreshAfter(() -> reports.reportOnItself(1)).thread()).isSameAs(Thread.currentThread());
    }

    /** Loads, then hits until one refresh has begun. */
    private Reports.Run refreshAfter(Runnable call) {
        reports.runs().clear();
        call.run();
        reports.runs().remove();
        call.run();
        Await.until("a refresh", () -> !reports.runs().isEmpty());
        return reports.runs().remove();
    }

    private static int connectionsForMissAndHit(ConfigurableApplicationContext context) {
        AdvisedApp.Database database = context.getBean(AdvisedApp.Database.class);
        Orders orders = context.getBean(Orders.class);
        int before = database.connections.get();
        assertThat(orders.find(1)).isEqualTo(orders.find(1));
        return database.connections.get() - before;
    }

    private static void signIn(String role) {
        SecurityContextHolder.getContext().setAuthentication(new TestingAuthenticationToken("ann", "", role));
    }

    @EnableTransactionManagement(order = 1_000)
    static class EarlyTransactions {}
}

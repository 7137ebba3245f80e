package dev.corral.tests.locks;

import static dev.corral.tests.locks.Callers.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.corral.HeldLock;
import dev.corral.LockLostException;
import dev.corral.LockUnavailableException;
import dev.corral.annotations.DistributedLock;
import dev.corral.annotations.Evict;
import dev.corral.annotations.StampedeSafe;
import dev.corral.testkit.Await;
import dev.corral.testkit.Gate;
import dev.corral.testkit.RedisServer;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.context.annotation.Primary;
import org.springframework.scheduling.annotation.Async;
import org.springframework.scheduling.annotation.EnableAsync;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.annotation.EnableTransactionManagement;
import org.springframework.transaction.annotation.Transactional;

/** Locks among Spring's own advice. */
class LocksInSpringTest {
    private static ConfigurableApplicationContext context;
    private static Accounts accounts;
    private static Counters counters;
    private static Counters archive;

    private final String id = UUID.randomUUID().toString();

    @Configuration
    @EnableAutoConfiguration
    @EnableTransactionManagement
    @EnableAsync
    @Import({Accounts.class, SimpleMeterRegistry.class})
    static class App {
        @Bean
        @Primary
        PlatformTransactionManager transactionManager() {
            return counters.manager;
        }

        @Bean
        PlatformTransactionManager archiveManager() {
            return archive.manager;
        }
    }

    static class Accounts {
        @Transactional
        @DistributedLock(name = "row", key = "{id}", maxWait = "60s")
        public void update(String id, Runnable body) {
            body.run();
        }

        @Transactional
        public void updateBySelfCall(String id, Runnable body) {
            update(id, body);
            LockSupport.parkNanos(50_000);
        }

        @Async
        @DistributedLock(name = "row", key = "{id}", maxWait = "60s")
        public void updateLater(String id, Runnable body) {
            body.run();
        }

        @DistributedLock(name = "metered", maxWait = "0s")
        public void metered(Runnable body) {
            body.run();
        }

        @StampedeSafe(name = "balance", ttl = "10m", local = "10m")
        public int balance(String id) {
            return counters.read(id);
        }

        @StampedeSafe(name = "answer", ttl = "10m")
        public String answer(String id) {
            return new Vault().polite(id, () -> {});
        }

        @DistributedLock(name = "row", key = "{id}", maxWait = "60s")
        @Evict(name = "balance", key = "{id}", alsoBefore = true)
        public CompletableFuture<Long> token(String id) {
            return CompletableFuture.completedFuture(HeldLock.current().fencingToken());
        }
    }

    @BeforeAll
    static void start() {
        counters = new Counters();
        archive = new Counters();
        context = new SpringApplicationBuilder(App.class)
                .properties(
                        "spring.application.name=boot",
                        "spring.main.banner-mode=off",
                        "corral.redis.timeout=20s",
                        "corral.redis.uri=" + RedisServer.shared().uri(),
                        "spring.data.redis.url=" + RedisServer.shared().uri())
                .run();
        accounts = context.getBean(Accounts.class);
    }

    @AfterAll
    static void stop() {
        context.close();
    }

    @Test
    void aTransactionalMethodLosesNoUpdate() {
        Callers.together(50, thread -> accounts.update(id, () -> counters.increment(id)));
        assertThat(counters.read(id)).isEqualTo(50);
    }

    @Test
    void aSelfCallInTheCallersTransactionLosesNoUpdate() {
        Callers.together(50, thread -> accounts.updateBySelfCall(id, () -> counters.increment(id)));
        assertThat(counters.read(id)).isEqualTo(50);
    }

    @Test
    void aTransactionalMethodThatLostItsLockRollsBack() {
        assertThatThrownBy(() -> accounts.update(id, () -> {
                    counters.increment(id);
                    RedisServer.shared().command("DEL", "boot:lock:row:" + id);
                }))
                .isInstanceOf(LockLostException.class);
        assertThat(counters.read(id)).isZero();
    }

    @Test
    void aLossRollsBackAnotherManagersTransactionInsideTheFirst() {
        assertThatThrownBy(() -> accounts.update(
                        id,
                        () -> archive.inTransaction(() -> {
                            archive.increment(id);
                            RedisServer.shared().command("DEL", "boot:lock:row:" + id);
                        })))
                .isInstanceOf(LockLostException.class);
        assertThat(archive.read(id)).isZero();
    }

    @Test
    void aLossRollsBackATransactionAroundTheLockWhoseManagerIsNoBean() {
        Counters unseen = new Counters();
        assertThatThrownBy(() -> unseen.inTransaction(() -> {
                    new Vault().account(id, () -> unseen.increment(id));
                    RedisServer.shared().command("DEL", "boot:lock:account:" + id);
                }))
                .isInstanceOf(LockLostException.class);
        assertThat(unseen.read(id)).isZero();
    }

    @Test
    void theLockOfAnAsyncMethodCoversItsWork() {
        Gate gate = new Gate();
        accounts.updateLater(id, gate::enter);
        gate.awaitEntered();
        var waiter = Callers.startWaiting(() -> accounts.update(id, () -> counters.increment(id)));
        assertThat(counters.read(id)).isZero();
        gate.release();
        waiter.join();
        assertThat(counters.read(id)).isOne();
    }

    @Test
    void aFutureKnowsItsLockAfterWaitingForAnEvict() {
        var holder = Callers.holding(body -> accounts.update(id, body));
        CompletableFuture<Long> token = accounts.token(id);
        holder.close();
        assertThat(await(token)).isGreaterThan(holder.lock().fencingToken());
    }

    @Test
    void readsUnderALockSkipLocalCopies() {
        accounts.balance(id);
        accounts.balance(id);
        counters.increment(id);
        RedisServer.shared().command("DEL", "boot:cache:balance:" + id);
        assertThat(accounts.balance(id)).isZero();
        accounts.metered(() -> assertThat(accounts.balance(id)).isOne());
    }

    @Test
    void anAnswerBuiltOnAFallbackIsNotCached() {
        var holder = Callers.holding(body -> new Vault().polite(id, body));
        assertThat(accounts.answer(id)).isEqualTo("later");
        holder.close();
        assertThat(accounts.answer(id)).isEqualTo("now");
    }

    @Test
    void metersCountWaitsRefusalsAndLossesByName() {
        MeterRegistry meters = context.getBean(MeterRegistry.class);
        long waits =
                meters.get("corral.lock.waits").tag("name", "metered").timer().count();
        var holder = Callers.holding(accounts::metered);
        assertThatThrownBy(() -> accounts.metered(Nodes::mustNotRun)).isInstanceOf(LockUnavailableException.class);
        RedisServer.shared().command("DEL", "boot:lock:metered");
        assertThatThrownBy(holder::close).isInstanceOf(LockLostException.class);

        assertThat(meters.get("corral.lock.waits")
                        .tag("name", "metered")
                        .timer()
                        .count())
                .isEqualTo(waits + 1);
        assertThat(meters.get("corral.lock.holds")
                        .tag("name", "metered")
                        .timer()
                        .count())
                .isEqualTo(waits + 1);
        assertThat(meters.get("corral.lock.refusals")
                        .tags("name", "metered", "reason", "held")
                        .functionCounter()
                        .count())
                .isOne();
        assertThat(meters.get("corral.lock.losses")
                        .tag("name", "metered")
                        .functionCounter()
                        .count())
                .isOne();
        Await.until(
                "no key is in use", () -> meters.get("corral.lock.keys").gauge().value() == 0);
    }
}

package dev.corral.tests.spring.lifecycle;

import static dev.corral.tests.spring.Apps.admitted;
import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.Corral;
import dev.corral.HeldLock;
import dev.corral.TenantResolver;
import dev.corral.annotations.DistributedLock;
import dev.corral.annotations.RateLimited;
import dev.corral.annotations.StampedeSafe;
import dev.corral.testkit.Await;
import dev.corral.testkit.Gate;
import dev.corral.tests.spring.Apps;
import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.boot.ApplicationRunner;
import org.springframework.boot.availability.AvailabilityChangeEvent;
import org.springframework.boot.availability.ReadinessState;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ApplicationEvent;
import org.springframework.context.ApplicationListener;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.support.GenericApplicationContext;

class LifecycleTest {
    @ParameterizedTest
    @ValueSource(strings = {"eager", "lazy", "needed by a post-processor"})
    void annotationsApplyFromPostConstructToPreDestroy(String when) {
        SpringApplicationBuilder app = Apps.of(Worker.class).lazyInitialization(when.equals("lazy"));
        if (when.startsWith("needed")) {
            app.sources(NeedsWorker.class);
        }
        Worker worker;
        try (ConfigurableApplicationContext context = Apps.run(app)) {
            worker = context.getBean(Worker.class);
        }
        assertThat(worker.events).containsExactly("loaded", "locked", "admitted 2", "destroying", "locked");
    }

    @Test
    void aTenantResolverMayUseAnAnnotatedBean() {
        try (ConfigurableApplicationContext context = Apps.run(Apps.of(Tenants.class, Directory.class))) {
            assertThat(context.getBean(Directory.class).motto()).isEqualTo("motto");
            assertThat(context.getBean(Tenants.class).asked).isTrue();
        }
    }

    @Test
    void beansOutliveTheWorkInFlightAtShutdown() {
        ConfigurableApplicationContext context = Apps.run(Apps.of(Worker.class));
        Worker worker = context.getBean(Worker.class);
        worker.events.clear();
        Gate gate = new Gate();
        CompletableFuture<Void> job = CompletableFuture.runAsync(() -> worker.locked(gate::enter));
        gate.awaitEntered();
        Thread closing = new Thread(context::close);
        closing.start();
        awaitParked(closing);
        gate.release();
        job.join();
        Await.until("the context has closed", () -> !closing.isAlive());
        assertThat(worker.events).containsExactly("locked", "destroying", "locked");
    }

    @Test
    void theApplicationIsReadyOnlyOnceItsWarmUpHasEnded() {
        Gate gate = new Gate();
        List<String> events = new CopyOnWriteArrayList<>();
        SpringApplicationBuilder app = Apps.of(Directory.class)
                .initializers((GenericApplicationContext context) ->
                        context.registerBean(ApplicationRunner.class, () -> arguments -> {
                            CompletableFuture<?> unused = context.getBean(Corral.class)
                                    .warmUp(List.of(1), LifecycleTest_DirectoryKeys::entry, ids -> {
                                        gate.enter();
                                        events.add("warm");
                                        return Map.of(1, "one");
                                    });
                        }))
                .listeners((ApplicationListener<ApplicationEvent>) event -> {
                    if (event instanceof AvailabilityChangeEvent<?> change
                            && change.getState() == ReadinessState.ACCEPTING_TRAFFIC) {
                        events.add("ready");
                    }
                });
        Thread starting = new Thread(() -> Apps.run(app).close());
        starting.start();
        gate.awaitEntered();
        awaitParked(starting);
        gate.release();
        Await.until("the application has run", () -> !starting.isAlive());
        assertThat(events).containsExactly("warm", "ready");
    }

    private static void awaitParked(Thread thread) {
        Await.until(
                "the thread waits or ends",
                () -> thread.getState() != Thread.State.RUNNABLE && thread.getState() != Thread.State.BLOCKED);
    }

    static class Worker {
        final List<String> events = new CopyOnWriteArrayList<>();

        @PostConstruct
        void start() {
            cached();
            cached();
            locked(() -> {});
            events.add("admitted " + admitted(this::limited));
        }

        @PreDestroy
        void stop() {
            events.add("destroying");
            locked(() -> {});
        }

        @StampedeSafe(name = "worker", ttl = "1h")
        boolean cached() {
            return events.add("loaded");
        }

        @DistributedLock(name = "worker")
        void locked(Runnable work) {
            work.run();
            HeldLock.current().ensureHeld();
            events.add("locked");
        }

        @RateLimited(name = "worker", limit = 2, per = "1h")
        void limited() {}
    }

    static class NeedsWorker {
        @Bean
        static BeanPostProcessor early(Worker worker) {
            return new BeanPostProcessor() {};
        }
    }

    static class Directory {
        @StampedeSafe(name = "entry", ttl = "1h", global = true)
        String entry(int id) {
            return "acme";
        }

        @StampedeSafe(name = "motto", ttl = "1h")
        String motto() {
            return "motto";
        }
    }

    static class Tenants implements TenantResolver {
        private final Directory directory;
        volatile boolean asked;

        Tenants(Directory directory) {
            this.directory = directory;
        }

        @Override
        public String currentTenant() {
            asked = true;
            return directory.entry(1);
        }

        @Override
        public <T> T callAs(String tenant, Callable<T> work) throws Exception {
            return work.call();
        }
    }
}

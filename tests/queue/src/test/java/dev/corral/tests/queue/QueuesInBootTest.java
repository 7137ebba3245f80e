package dev.corral.tests.queue;

import static dev.corral.tests.queue.Applications.RAN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.corral.Corral;
import dev.corral.testkit.Await;
import dev.corral.testkit.RedisServer;
import dev.corral.tests.queue.Applications.Dissent;
import dev.corral.tests.queue.Applications.Draft;
import dev.corral.tests.queue.Applications.Greeter;
import dev.corral.tests.queue.Applications.Greetings;
import dev.corral.tests.queue.Applications.Mailer;
import dev.corral.tests.queue.Applications.Orders;
import dev.corral.tests.queue.Applications.Shop;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.Banner;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.security.access.AccessDeniedException;
import org.springframework.security.authentication.TestingAuthenticationToken;
import org.springframework.security.core.context.SecurityContextHolder;

class QueuesInBootTest {
    private final String namespace = "n" + UUID.randomUUID().toString().substring(0, 8);

    @BeforeEach
    @AfterEach
    void forget() {
        RAN.clear();
        SecurityContextHolder.clearContext();
    }

    @Test
    void theWorkerHasTheTransactionAndTheLockAndTheMetersTell() {
        try (var app = start(Shop.class, "corral.queues.orders.tries=2", "corral.queues.orders.backoff=1ms")) {
            Orders orders = app.getBean(Orders.class);
            orders.place(-1);
            orders.placeBySelfCall(-2);
            orders.place(1);
            orders.auditPrivately(2);
            assertThatThrownBy(() -> orders.placeInTransaction(3)).hasMessageContaining("inside a transaction");
            MeterRegistry meters = app.getBean(MeterRegistry.class);
            Await.until("the gauges show the end", () -> gauge(meters, "dead") == 2 && gauge(meters, "backlog") == 0);
            assertThat(placed(app)).containsExactly(1, 2);
            assertThat(app.getBean(Corral.class).deadLetters("orders")).hasSize(2);
            assertThat(Stream.of("queued", "completed", "failed", "refused")
                            .map(meter -> meters.get("corral.queue." + meter)
                                    .tag("name", "orders")
                                    .functionCounter()
                                    .count()))
                    .containsExactly(4.0, 2.0, 4.0, 0.0);
        }
    }

    @Test
    void securityAndAsyncApplyToTheCallerAndNotToTheWorker() {
        try (var app = start(Shop.class)) {
            Orders orders = app.getBean(Orders.class);
            signIn("ROLE_GUEST");
            assertThatThrownBy(() -> orders.approve("by a guest")).isInstanceOf(AccessDeniedException.class);
            signIn("ROLE_CLERK");
            orders.approve("by a clerk");
            orders.announce();
            Await.until("both have run", () -> RAN.size() == 2);
            assertThat(RAN.get(0)).isEqualTo("by a clerk");
            assertThat(RAN.get(1)).startsWith("corral-queue-orders");
        }
    }

    @Test
    void anInterfacesAnnotationReachesItsBeanAndAPrototypeIsRefused() {
        try (var app = start(Shop.class)) {
            app.getBean(Mailer.class).send("ann");
            app.getBean(Mailer.class).remind("ann");
            Await.until("both have run", () -> RAN.size() == 2);
            assertThat(RAN).containsExactly("ann true", "reminded");
            assertThatThrownBy(app.getBean(Draft.class)::save).hasMessageContaining("singleton");
        }
    }

    @Test
    void theNextDeployRunsTheCallsOnABeanThatNobodyHasMadeYet() {
        try (var app = start(Shop.class, "corral.queues.orders.workers=0")) {
            app.getBean(Orders.class).place(1);
        }
        try (var app = start(Shop.class)) {
            Await.until("the order is placed", () -> placed(app).equals(List.of(1)));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aBeanMayQueueWhileItIsBeingMade(boolean lazy) {
        try (var app = start(Greetings.class, "spring.main.lazy-initialization=" + lazy)) {
            app.getBean(Greeter.class).greet("late");
            Await.until("both have run", () -> RAN.size() == 2);
            assertThat(RAN).containsExactly("early", "late");
        }
    }

    @Test
    void anInterfaceAndItsBeanThatDisagreeStopTheStart() {
        assertThatThrownBy(() -> start(Dissent.class)).hasStackTraceContaining("differ in @WriteBehind");
    }

    private ConfigurableApplicationContext start(Class<?> configuration, String... properties) {
        return new SpringApplicationBuilder(configuration)
                .web(WebApplicationType.NONE)
                .bannerMode(Banner.Mode.OFF)
                .logStartupInfo(false)
                .properties(
                        "corral.namespace=" + namespace,
                        "corral.redis.uri=" + RedisServer.shared().uri(),
                        "corral.redis.timeout=20s")
                .properties(properties)
                .run();
    }

    private static void signIn(String role) {
        SecurityContextHolder.getContext().setAuthentication(new TestingAuthenticationToken("ann", "", role));
    }

    private static double gauge(MeterRegistry meters, String name) {
        return meters.get("corral.queue." + name).tag("name", "orders").gauge().value();
    }

    private static List<Integer> placed(ConfigurableApplicationContext app) {
        return app.getBean(JdbcTemplate.class).queryForList("SELECT id FROM orders", Integer.class);
    }
}

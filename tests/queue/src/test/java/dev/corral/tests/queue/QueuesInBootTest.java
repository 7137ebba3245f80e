package dev.corral.tests.queue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.corral.Corral;
import dev.corral.HeldLock;
import dev.corral.annotations.DistributedLock;
import dev.corral.annotations.WriteBehind;
import dev.corral.internal.spring.CorralAutoConfiguration;
import dev.corral.testkit.Await;
import dev.corral.testkit.RedisServer;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.boot.Banner;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.autoconfigure.ImportAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Lazy;
import org.springframework.context.annotation.Scope;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.scheduling.annotation.Async;
import org.springframework.scheduling.annotation.EnableAsync;
import org.springframework.security.access.AccessDeniedException;
import org.springframework.security.access.prepost.PreAuthorize;
import org.springframework.security.authentication.TestingAuthenticationToken;
import org.springframework.security.config.annotation.method.configuration.EnableMethodSecurity;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.transaction.annotation.EnableTransactionManagement;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionSynchronizationManager;

class QueuesInBootTest {
    private static final List<String> RAN = new CopyOnWriteArrayList<>();

    private final String namespace = "n" + UUID.randomUUID().toString().substring(0, 8);

    static class Orders {
        private final JdbcTemplate database;

        Orders(JdbcTemplate database) {
            this.database = database;
        }

        @WriteBehind(name = "orders")
        @DistributedLock(name = "orders")
        @Transactional
        public void place(int id) {
            HeldLock.current().ensureHeld();
            database.update("INSERT INTO orders VALUES (?)", id);
            if (id < 0) {
                throw new IllegalArgumentException("negative");
            }
        }

        public void placeBySelfCall(int id) {
            place(id);
        }

        @Transactional
        public void placeInTransaction(int id) {
            place(id);
        }

        @PreAuthorize("hasRole('CLERK')")
        @WriteBehind(name = "orders")
        public void approve(String note) {
            RAN.add(note);
        }

        @Async
        @WriteBehind(name = "orders")
        public void announce() {
            RAN.add(Thread.currentThread().getName());
        }

        public void auditPrivately(int id) {
            audit(id);
        }

        @WriteBehind(name = "orders")
        private void audit(int id) {
            database.update("INSERT INTO orders VALUES (?)", id);
        }
    }

    interface Mailer {
        @WriteBehind(name = "mail", key = "{to}")
        void send(String to);

        @WriteBehind(name = "mail", key = "{to}")
        void remind(String to);
    }

    static final class SmtpMailer implements Mailer {
        @Override
        @Transactional
        public void send(String to) {
            RAN.add(to + " " + TransactionSynchronizationManager.isActualTransactionActive());
        }

        @Override
        @WriteBehind(name = "mail", key = "{to}")
        public void remind(String to) {
            RAN.add("reminded");
        }
    }

    static class Greeter implements InitializingBean {
        @Override
        public void afterPropertiesSet() {
            greet("early");
        }

        @WriteBehind(name = "greetings")
        void greet(String text) {
            RAN.add(text);
        }
    }

    static final class DissentingMailer implements Mailer {
        @Override
        @WriteBehind(name = "mail")
        public void send(String to) {}

        @Override
        public void remind(String to) {}
    }

    static class Draft {
        @WriteBehind(name = "drafts")
        public void save() {}
    }

    @Configuration(proxyBeanMethods = false)
    @ImportAutoConfiguration(CorralAutoConfiguration.class)
    @EnableTransactionManagement
    @EnableMethodSecurity
    @EnableAsync
    static class Shop {
        @Bean
        DataSource dataSource() {
            return new DriverManagerDataSource("jdbc:h2:mem:" + UUID.randomUUID() + ";DB_CLOSE_DELAY=-1");
        }

        @Bean
        JdbcTemplate database(DataSource source) {
            JdbcTemplate database = new JdbcTemplate(source);
            database.execute("CREATE TABLE orders (id INT)");
            return database;
        }

        @Bean
        DataSourceTransactionManager transactionManager(DataSource source) {
            return new DataSourceTransactionManager(source);
        }

        @Bean
        MeterRegistry meters() {
            return new SimpleMeterRegistry();
        }

        @Bean
        @Lazy
        Orders orders(JdbcTemplate database) {
            return new Orders(database);
        }

        @Bean
        Mailer mailer() {
            return new SmtpMailer();
        }

        @Bean
        @Scope("prototype")
        Draft draft() {
            return new Draft();
        }
    }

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

    @Configuration(proxyBeanMethods = false)
    @ImportAutoConfiguration(CorralAutoConfiguration.class)
    static class Greetings {
        @Bean
        Greeter greeter() {
            return new Greeter();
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

    @Configuration(proxyBeanMethods = false)
    @ImportAutoConfiguration(CorralAutoConfiguration.class)
    static class Dissent {
        @Bean
        Mailer mailer() {
            return new DissentingMailer();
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

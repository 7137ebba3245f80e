package dev.corral.tests.queue;

import dev.corral.HeldLock;
import dev.corral.annotations.DistributedLock;
import dev.corral.annotations.WriteBehind;
import dev.corral.internal.spring.CorralAutoConfiguration;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.sql.DataSource;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.boot.autoconfigure.ImportAutoConfiguration;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Lazy;
import org.springframework.context.annotation.Scope;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.scheduling.annotation.Async;
import org.springframework.scheduling.annotation.EnableAsync;
import org.springframework.security.access.prepost.PreAuthorize;
import org.springframework.security.config.annotation.method.configuration.EnableMethodSecurity;
import org.springframework.transaction.annotation.EnableTransactionManagement;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Small Boot applications, and their beans. */
final class Applications {
    static final List<String> RAN = new CopyOnWriteArrayList<>();

    private Applications() {}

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

    @Configuration(proxyBeanMethods = false)
    @ImportAutoConfiguration(CorralAutoConfiguration.class)
    static class Greetings {
        @Bean
        Greeter greeter() {
            return new Greeter();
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
}

package dev.corral.tests.cache.outbox;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import com.zaxxer.hikari.HikariDataSource;
import dev.corral.internal.outbox.Outbox;
import dev.corral.testkit.Await;
import dev.corral.testkit.RedisServer;
import dev.corral.testkit.Relay;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.io.ClassPathResource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.jdbc.datasource.init.ResourceDatabasePopulator;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.transaction.support.TransactionTemplate;

/** The outbox on a pool without auto-commit, beside a second database. No scan runs after the first. */
class OtherDatabaseTest {
    private final String url = "jdbc:h2:mem:" + UUID.randomUUID() + ";DB_CLOSE_DELAY=-1";
    private final JdbcTemplate sql = new JdbcTemplate(new DriverManagerDataSource(url, "sa", ""));
    private final Relay relay = Relay.to(RedisServer.shared());
    private final Logger logger = (Logger) LoggerFactory.getLogger(Outbox.class);
    private final ListAppender<ILoggingEvent> log = new ListAppender<>();
    private ConfigurableApplicationContext app;
    private Prices prices;

    @BeforeEach
    void start() {
        new ResourceDatabasePopulator(new ClassPathResource("dev/corral/outbox/h2.sql")).execute(sql.getDataSource());
        sql.execute("create table price(sku varchar(20) primary key, amount int)");
        app = OutboxApp.start(List.of(
                "--spring.datasource.url=" + url,
                "--spring.datasource.username=sa",
                "--spring.datasource.hikari.auto-commit=false",
                "--corral.namespace=beside",
                "--corral.outbox.poll-interval=1h",
                "--corral.redis.uri=" + relay.uri()));
        prices = app.getBean(Prices.class);
        log.start();
        logger.addAppender(log);
    }

    @AfterEach
    void stop() {
        relay.heal();
        logger.detachAppender(log);
        app.close();
        relay.close();
    }

    @Test
    void aWriteInsideAnotherDatabasesTransactionHasItsRowInItsOwn() {
        relay.cut();
        elsewhere().executeWithoutResult(outer -> {
            outer.setRollbackOnly();
            prices.change("tea", 2);
        });
        assertThat(rows()).isEqualTo(1);
    }

    @Test
    void aRowThatAnInnerCommitPutInTheOuterTransactionGoesAfterThatCommits() {
        app.getBean(TransactionTemplate.class).executeWithoutResult(outer -> {
            prices.forgetAfter("tea", () -> elsewhere().executeWithoutResult(inner -> {}));
            // Long enough for a delete that comes too early to miss the row.
            Await.pause(Duration.ofMillis(300));
        });
        // A transaction with another inside has an unknown outcome, so the row of its own evict waits for a scan.
        Await.until("the inner commit's row to go", () -> rows() == 1);
    }

    @Test
    void anEvictThatCanHaveNoRowIsReportedAndHoldsNoConnection() {
        elsewhere().executeWithoutResult(outer -> {
            prices.forget("tea");
            assertThat(TransactionSynchronizationManager.hasResource(app.getBean(HikariDataSource.class)))
                    .isFalse();
        });
        assertThat(log.list.toString()).contains("An evict gets no outbox row");
    }

    @Test
    void aConnectionThatNobodyWillCommitIsNotTakenForATransaction() {
        elsewhere().executeWithoutResult(outer -> {
            app.getBean(JdbcTemplate.class).execute("select 1");
            prices.forget("tea");
        });
        assertThat(log.list.toString()).contains("An evict gets no outbox row");
    }

    private TransactionTemplate elsewhere() {
        var manager = new DataSourceTransactionManager(new DriverManagerDataSource("jdbc:h2:mem:"));
        app.getBeanFactory().initializeBean(manager, "elsewhere");
        return new TransactionTemplate(manager);
    }

    private int rows() {
        return sql.queryForObject("select count(*) from corral_outbox", Integer.class);
    }
}

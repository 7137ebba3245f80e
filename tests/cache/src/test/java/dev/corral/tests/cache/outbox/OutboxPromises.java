package dev.corral.tests.cache.outbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.corral.testkit.Await;
import dev.corral.testkit.ChildJvm;
import dev.corral.testkit.RedisServer;
import dev.corral.testkit.Relay;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.io.ClassPathResource;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.jdbc.datasource.init.ResourceDatabasePopulator;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.transaction.support.TransactionTemplate;

/** The outbox on one kind of database, under JPA's transaction manager, with two runtimes draining it. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class OutboxPromises {
    private final String dialect;
    private String url;
    private JdbcTemplate sql;
    private ConfigurableApplicationContext app;
    private ConfigurableApplicationContext second;
    private Prices prices;

    OutboxPromises(String dialect) {
        this.dialect = dialect;
    }

    /** Starts a server on loopback, and gives a URL with the user in it. */
    abstract String startDatabase() throws Exception;

    abstract void stopDatabase() throws Exception;

    private List<String> arguments(String redis) {
        return List.of(
                "--spring.datasource.url=" + url,
                "--corral.namespace=" + dialect,
                "--corral.redis.uri=" + redis,
                "--spring.datasource.hikari.maximum-pool-size=4",
                "--corral.outbox.poll-interval=300ms");
    }

    private ConfigurableApplicationContext start(String... more) {
        return OutboxApp.start(arguments(RedisServer.shared().uri()), more);
    }

    @BeforeAll
    void startAll() throws Exception {
        url = startDatabase();
        sql = new JdbcTemplate(new DriverManagerDataSource(url));
        new ResourceDatabasePopulator(new ClassPathResource("dev/corral/outbox/" + dialect + ".sql"))
                .execute(sql.getDataSource());
        sql.execute("create table price(sku varchar(20) primary key, amount int)");
        second = start("--corral.redis.timeout=20s");
        app = start("--corral.redis.timeout=20s");
        prices = app.getBean(Prices.class);
    }

    @AfterAll
    void stopAll() throws Exception {
        try {
            app.close();
            second.close();
        } finally {
            stopDatabase();
        }
    }

    @Test
    void anEvictSurvivesTheDeathOfTheJvmThatOwesIt() {
        cached("own");
        cached("callers");
        try (Relay relay = Relay.to(RedisServer.shared());
                ChildJvm writer =
                        ChildJvm.start(OutboxApp.class, arguments(relay.uri()).toArray(String[]::new))) {
            writer.awaitLine("ready");
            relay.cut();
            writer.ask("go", "committed");
            writer.kill();
        }
        Await.until("the evicts to be carried out", () -> prices.find("own") == 2 && prices.find("callers") == 2);
        awaitNoRows();
    }

    @Test
    void aRowIsPartOfItsTransactionAndGoesOnceRedisHasTheEvict() {
        cached("é 'x'");
        TransactionTemplate transaction = app.getBean(TransactionTemplate.class);
        transaction.executeWithoutResult(status -> {
            prices.change("é 'x'", 2);
            assertThat(rows(app.getBean(JdbcTemplate.class))).isEqualTo(1);
            assertThat(rows(sql)).isZero();
            status.setRollbackOnly();
        });
        assertThat(rows(sql)).isZero();

        prices.change("é 'x'", 3);
        assertThat(prices.find("é 'x'")).isEqualTo(3);
        awaitNoRows();
    }

    @Test
    void aBacklogInTheFirstFormatIsCarriedOutAndOtherRowsAreLeft() {
        cached("backlog");
        sql.update("update price set amount = 2 where sku = 'backlog'");
        List<Object[]> rows = new ArrayList<>(IntStream.range(0, 2500)
                .mapToObj(n -> row("n" + n, dialect, 1, "other" + n))
                .toList());
        rows.addAll(List.of(
                row("it", dialect, 1, "backlog"), row("later", dialect, 2, "x"), row("theirs", "elsewhere", 1, "x")));
        new TransactionTemplate(new DataSourceTransactionManager(sql.getDataSource()))
                .executeWithoutResult(
                        status -> sql.batchUpdate("insert into corral_outbox values (?, ?, ?, 0, ?)", rows));

        Await.until("the backlog to go", () -> rows(sql) == 2);
        assertThat(prices.find("backlog")).isEqualTo(2);
        assertThat(sql.update("delete from corral_outbox where id in ('later', 'theirs')"))
                .isEqualTo(2);
    }

    @Test
    void aWriteWhoseRowCannotBeMadeDoesNotCommit() {
        cached("unrecorded");
        sql.execute("alter table corral_outbox rename to hidden");
        try {
            assertThatThrownBy(() -> prices.change("unrecorded", 2)).isInstanceOf(DataAccessException.class);
            assertThatThrownBy(() -> app.getBean(TransactionTemplate.class)
                            .executeWithoutResult(status -> assertThatThrownBy(() -> prices.change("unrecorded", 2))
                                    .isInstanceOf(DataAccessException.class)))
                    .isInstanceOf(DataAccessException.class);
            TransactionSynchronization lateWriter = new TransactionSynchronization() {
                @Override
                public void beforeCommit(boolean readOnly) {
                    assertThatThrownBy(() -> prices.change("unrecorded", 2)).isInstanceOf(DataAccessException.class);
                }
            };
            assertThatThrownBy(() -> app.getBean(TransactionTemplate.class)
                            .executeWithoutResult(
                                    status -> TransactionSynchronizationManager.registerSynchronization(lateWriter)))
                    .isInstanceOf(DataAccessException.class);
        } finally {
            sql.execute("alter table hidden rename to corral_outbox");
        }
        assertThat(sql.queryForObject("select amount from price where sku = 'unrecorded'", Integer.class))
                .isEqualTo(1);
    }

    @Test
    void aMissingTableOrDataSourceStopsStartUp() {
        assertThatThrownBy(() -> start("--corral.outbox.table=absent"))
                .hasStackTraceContaining("dev/corral/outbox/postgresql.sql");
        assertThatThrownBy(() -> start("--corral.outbox.data-source=orders"))
                .hasStackTraceContaining("the application has [dataSource]");
        assertThatThrownBy(() -> start("--corral.outbox.table=a; drop table price"))
                .hasStackTraceContaining("Use a plain SQL name");
    }

    private Object[] row(String id, String namespace, int format, String sku) {
        return new Object[] {id, namespace, format, (namespace + ":cache:price:" + sku).getBytes(UTF_8)};
    }

    private void cached(String sku) {
        sql.update("insert into price values (?, 1)", sku);
        assertThat(prices.find(sku)).isEqualTo(1);
    }

    private void awaitNoRows() {
        Await.until("the rows to go", () -> rows(sql) == 0);
    }

    private static int rows(JdbcTemplate seenBy) {
        return seenBy.queryForObject("select count(*) from corral_outbox", Integer.class);
    }
}

package dev.corral.tests.failures;

import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.Corral;
import dev.corral.testkit.Await;
import dev.corral.testkit.RedisServer;
import dev.corral.testkit.Relay;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.transaction.support.TransactionTemplate;

/** The shop writes through the relay, while another node reads Redis directly. */
class MissedEvictTest extends Scenario {
    private static final int RELOADED = -1;

    private final RedisServer redis = own(RedisServer.start());
    private final Relay relay = own(Relay.to(redis));
    private final Corral reader = start(redis.uri());

    @Test
    void anEvictThatFailsAtCommitIsReportedAndRetried(CapturedOutput log) {
        var manager = new DataSourceTransactionManager(new DriverManagerDataSource("jdbc:h2:mem:"));
        own(builder(relay.uri()).transactions(manager).start());
        shop.price("tea");

        new TransactionTemplate(manager).executeWithoutResult(status -> {
            shop.reprice("tea", 2);
            relay.cut();
        });

        assertThat(log).contains("An evict failed and will be retried");
        assertThat(read("tea")).as("Redis has kept the old value").isEqualTo(1);
        assertThat(shop.price("tea")).isEqualTo(2);
        relay.heal();
        awaitEvicted("tea");
    }

    @Test
    void theWriterDoesNotServeAnEntryThatItCanReadButNotEvict() {
        start(relay.uri());
        shop.price("tea");
        relay.refuseWith("MISCONF Redis cannot persist to disk", "EVAL", "EVALSHA");

        shop.reprice("tea", 2);

        assertThat(read("tea")).isEqualTo(1);
        assertThat(shop.price("tea")).isEqualTo(2);
        relay.heal();
        awaitEvicted("tea");
    }

    @Test
    void aWriteThroughThatFailsIsRetriedAsAnEvict() {
        start(relay.uri());
        shop.price("tea");
        relay.cut();

        assertThat(shop.publish("tea", 2)).isEqualTo(2);

        relay.heal();
        awaitEvicted("tea");
    }

    @Test
    void tooManyMissedEvictsBecomeAnEvictOfTheWholeCache() {
        Corral writer = start(relay.uri());
        shop.price("last");
        shop.price("untouched");
        relay.cut();

        IntStream.range(0, 10_000).forEach(i -> writer.evict(ShopKeys.price("item" + i)));
        writer.evict(ShopKeys.price("last"));

        relay.heal();
        awaitEvicted("last");
        assertThat(read("untouched")).isEqualTo(RELOADED);
    }

    private int read(String item) {
        return reader.get(ShopKeys.price(item), () -> RELOADED);
    }

    private void awaitEvicted(String item) {
        Await.until("the old value is gone", () -> read(item) == RELOADED);
    }
}

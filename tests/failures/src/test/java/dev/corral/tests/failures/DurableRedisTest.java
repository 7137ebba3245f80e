package dev.corral.tests.failures;

import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.testkit.RedisServer;
import org.junit.jupiter.api.Test;
import org.springframework.boot.test.system.CapturedOutput;

class DurableRedisTest extends Scenario {
    private final RedisServer evicting = own(RedisServer.start("--maxmemory-policy", "allkeys-lru"));

    @Test
    void startUpWarnsOfAPolicyThatCanDropALock(CapturedOutput log) {
        start(evicting.uri());

        assertThat(log).contains("allkeys-lru", "can drop a held lock", "corral.redis.durable-uri");
    }

    @Test
    void locksLimitsAndQueuesGoToTheDurableRedisAndOutliveTheOther(CapturedOutput log) {
        RedisServer durable = own(RedisServer.start());
        Ledger ledger = boot(
                        Ledger.class,
                        "corral.redis.uri=" + evicting.uri(),
                        "corral.redis.durable-uri=" + durable.uri(),
                        "corral.queues.ledger.backoff=10ms")
                .getBean(Ledger.class);

        EveryFeature.works(shop, "tea");
        EveryFeature.queues(ledger, "coffee");

        assertThat(log).doesNotContain("can drop a held lock");
        assertThat(evicting.keys("*")).isNotEmpty().noneMatch(key -> key.matches("shop:(lock|limit|queue):.*"));
        assertThat(durable.keys("*"))
                .map(key -> key.split(":", 3)[1])
                .contains("lock", "limit")
                .doesNotContain("cache");
        evicting.kill();
        assertThat(shop.locked("tea", NOTHING)).isPositive();
    }
}

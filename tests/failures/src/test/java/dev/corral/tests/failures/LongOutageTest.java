package dev.corral.tests.failures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.corral.LockUnavailableException;
import dev.corral.testkit.Await;
import dev.corral.testkit.RedisServer;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.springframework.boot.test.system.CapturedOutput;

@Tag("long")
class LongOutageTest extends Scenario {
    private final AtomicLong rounds = new AtomicLong();

    private record Use(long heapBytes, int threads) {
        static Use now() {
            System.gc();
            return new Use(
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed(),
                    ManagementFactory.getThreadMXBean().getThreadCount());
        }
    }

    @Test
    void tenMinutesWithoutRedisGrowNeitherHeapThreadsNorLog(CapturedOutput log) {
        RedisServer redis = own(RedisServer.start());
        start(redis.uri(), "redis.timeout=1s");
        awaitNormalService();

        redis.freeze();
        // By the end of this, the bounded lists of missed evicts and local budgets are full.
        load(Duration.ofMinutes(2));
        Use early = Use.now();
        load(Duration.ofMinutes(3));
        redis.kill();
        load(Duration.ofMinutes(5));
        Use late = Use.now();

        long lines = log.getAll().lines().count();
        System.out.printf("%d rounds, %d log lines, from %s to %s%n", rounds.get(), lines, early, late);
        assertThat(late.heapBytes() - early.heapBytes()).isLessThan(8_000_000);
        assertThat(late.threads()).isLessThanOrEqualTo(early.threads() + 2);
        assertThat(lines).isLessThan(200);
        redis.restartEmpty();
        awaitNormalService();
    }

    /** Every round uses keys of its own. */
    private void load(Duration time) {
        long end = System.nanoTime() + time.toNanos();
        List<CompletableFuture<Boolean>> callers = Stream.generate(() -> onNewThread(() -> {
                    while (System.nanoTime() - end < 0) {
                        round("item" + rounds.incrementAndGet());
                        Await.pause(Duration.ofMillis(3));
                    }
                    return true;
                }))
                .limit(4)
                .toList();
        callers.forEach(CompletableFuture::join);
    }

    private void round(String item) {
        assertThat(shop.price(item) + shop.nearPrice(item)).isEqualTo(2);
        shop.discontinue(item);
        shop.order(item);
        assertThatThrownBy(() -> shop.locked(item, NOTHING)).isInstanceOf(LockUnavailableException.class);
    }
}

package dev.corral.tests.limits;

import static dev.corral.tests.limits.Calls.admitted;
import static dev.corral.tests.limits.Calls.inParallel;
import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.Corral;
import dev.corral.keys.LimitRef;
import dev.corral.testkit.Await;
import dev.corral.testkit.RedisServer;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Keys that have come and gone leave nothing behind. Each is admitted once, and refused once if its period lasts. */
class ManyKeysTest {
    /** Hash tables keep their size: this is room for those, and a fraction of what their entries would take. */
    private static final long SLACK_BYTES = 3_000_000;

    @Test
    void inRedis() throws Exception {
        throughRedis(30_000);
    }

    @Test
    void inMemory() throws Exception {
        comeAndGo(Map.of("store", "memory"), 50_000);
    }

    @Test
    @Tag("long")
    void aMillionInRedis() throws Exception {
        throughRedis(1_000_000);
    }

    @Test
    @Tag("long")
    void aMillionInMemory() throws Exception {
        comeAndGo(Map.of("store", "memory"), 1_000_000);
    }

    private static void throughRedis(int keys) throws Exception {
        try (RedisServer redis = RedisServer.start()) {
            long before = Long.parseLong(redis.info("used_memory"));

            comeAndGo(Map.of("redis.uri", redis.uri()), keys);

            Await.until("Redis is empty", () -> redis.number("DBSIZE") == 0);
            Await.until(
                    "Redis has its memory back",
                    () -> Long.parseLong(redis.info("used_memory")) < before + SLACK_BYTES);
        }
    }

    private static void comeAndGo(Map<String, String> store, int keys) throws Exception {
        try (Corral corral = Calls.node(store)
                .set("limits.quicksliding.per", "1s")
                .set("limits.quickfixed.per", "1s")
                .set("limits.quickbucket.per", "1s")
                .start()) {
            corral.acquire(budget(-1));
            long before = heapBytes();
            AtomicInteger next = new AtomicInteger();

            int admitted = inParallel(64, () -> {
                int count = 0;
                for (int key = next.getAndIncrement(); key < keys; key = next.getAndIncrement()) {
                    LimitRef budget = budget(key);
                    count += admitted(2, () -> corral.acquire(budget, 5));
                }
                return count;
            });

            assertThat(admitted).isBetween(keys, keys * 3 / 2);
            Await.until(
                    "the heap is back where it started",
                    Duration.ofSeconds(30),
                    () -> heapBytes() < before + SLACK_BYTES);
        }
    }

    private static LimitRef budget(int key) {
        String user = "user" + key;
        return switch (key % 3) {
            case 0 -> ApiKeys.quickslidingLimit(user);
            case 1 -> ApiKeys.quickfixedLimit(user);
            default -> ApiKeys.quickbucketLimit(user);
        };
    }

    private static long heapBytes() {
        Await.pause(Duration.ofMillis(300));
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}

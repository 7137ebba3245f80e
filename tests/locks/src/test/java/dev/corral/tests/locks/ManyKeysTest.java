package dev.corral.tests.locks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.Corral;
import dev.corral.testkit.Await;
import dev.corral.testkit.RedisServer;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Keys that have come and gone leave nothing behind. */
class ManyKeysTest {
    private static final int THREADS = 32;

    @Test
    void fortyThousandKeysLeaveNothing() {
        comeAndGo(40_000);
    }

    @Test
    @Tag("long")
    void aMillionKeysLeaveNothing() {
        comeAndGo(1_000_000);
    }

    private static void comeAndGo(int keys) {
        try (RedisServer redis = RedisServer.start();
                Corral corral = Nodes.node(Map.of("redis.uri", redis.uri())).start()) {
            lock(corral, "warm-", 2_000);
            long heap = heapBytes();
            long memory = Long.parseLong(redis.info("used_memory"));
            lock(corral, "key-", keys);
            assertThat(redis.keys("bank:lock:*")).isEmpty();
            // The text of the keys alone would be more, in the smaller run too.
            assertThat(heapBytes() - heap).isLessThan(2_000_000);
            Await.until(
                    "Redis has freed its memory", () -> Long.parseLong(redis.info("used_memory")) - memory < 1_000_000);
        }
    }

    private static void lock(Corral corral, String prefix, int keys) {
        Callers.together(THREADS, thread -> {
            for (int key = thread; key < keys; key += THREADS) {
                corral.withLock(VaultKeys.accountLock(prefix + key), () -> {});
            }
        });
    }

    private static long heapBytes() {
        System.gc();
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}

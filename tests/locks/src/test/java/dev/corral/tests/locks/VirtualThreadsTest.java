package dev.corral.tests.locks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.Corral;
import dev.corral.testkit.Await;
import dev.corral.testkit.ChildJvm;
import dev.corral.testkit.RedisServer;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;

@EnabledForJreRange(min = JRE.JAVA_21)
class VirtualThreadsTest {
    @Test
    void aThousandVirtualThreadsOnTwoCarriersAllGetTheLock() {
        try (ChildJvm child = ChildJvm.of(Crowd.class)
                .settings(Map.of("redis.uri", RedisServer.shared().uri()))
                .property("jdk.virtualThreadScheduler.parallelism", 2)
                .property("jdk.virtualThreadScheduler.maxPoolSize", 2)
                .property("jdk.tracePinnedThreads", "short")
                .start()) {
            assertThat(child.awaitLine("count")).isEqualTo("1000");
            assertThat(child.output()).doesNotContain("<== monitors");
        }
    }

    /** Holders park inside the lock, so waiters that pinned both carriers would stall them for good. */
    static final class Crowd {
        public static void main(String[] arguments) throws Exception {
            ExecutorService threads = (ExecutorService)
                    Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null);
            int[] counts = new int[4];
            Corral corral = Nodes.child().start();
            try (corral) {
                Vault vault = new Vault();
                vault.account("first", () -> {});
                IntStream.range(0, 1000)
                        .mapToObj(i -> CompletableFuture.runAsync(
                                () -> vault.account("virtual-" + i % 4, () -> {
                                    int seen = counts[i % 4];
                                    Await.pause(Duration.ofMillis(1));
                                    counts[i % 4] = seen + 1;
                                }),
                                threads))
                        .toList()
                        .forEach(CompletableFuture::join);
            }
            System.out.println("count " + IntStream.of(counts).sum());
        }
    }
}

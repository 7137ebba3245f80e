package dev.corral.tests.failures;

import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.Corral;
import dev.corral.annotations.DistributedLock;
import dev.corral.annotations.RateLimited;
import dev.corral.annotations.StampedeSafe;
import dev.corral.testkit.Await;
import dev.corral.testkit.ChildJvm;
import dev.corral.testkit.RedisServer;
import java.time.Duration;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;

/** A thousand virtual threads on two carriers meet slow loads, contended locks and a limit. */
class VirtualThreadsTest {
    @Test
    @EnabledForJreRange(min = JRE.JAVA_21)
    void nothingStallsOnThisJdk() {
        crowd(ChildJvm.of(Crowd.class));
    }

    @Test
    @Tag("long")
    void nothingIsPinnedOnJdk21WhereAMonitorWouldPin() {
        crowd(ChildJvm.of(Crowd.class)
                .java(Objects.requireNonNull(System.getenv("TESTKIT_JAVA_21"), "Run ./dev test --all")));
    }

    private static void crowd(ChildJvm.Builder jvm) {
        try (ChildJvm child = jvm.property("jdk.virtualThreadScheduler.parallelism", 2)
                .property("jdk.virtualThreadScheduler.maxPoolSize", 2)
                .property("jdk.tracePinnedThreads", "short")
                .start(RedisServer.shared().uri())) {
            assertThat(child.awaitLine("result")).isEqualTo("1000 counted, 10 loads");
            assertThat(child.output()).doesNotContain("<== monitors");
        }
    }

    /** Loaders and holders park, so waiters that pinned both carriers would stall them for good. */
    static final class Crowd {
        final AtomicInteger loads = new AtomicInteger();
        final int[] counts = new int[4];

        @RateLimited(name = "crowd", limit = 500, per = "200ms", maxWait = "1m")
        @StampedeSafe(name = "crowd", ttl = "10m", local = "1s", maxWait = "1m")
        int load(int id) {
            loads.incrementAndGet();
            Await.pause(Duration.ofMillis(100));
            return id;
        }

        @DistributedLock(name = "crowd", key = "{counter}", maxWait = "1m")
        void count(int counter) {
            int seen = counts[counter];
            Await.pause(Duration.ofMillis(1));
            counts[counter] = seen + 1;
        }

        public static void main(String[] arguments) throws Exception {
            ExecutorService threads = (ExecutorService)
                    Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null);
            Crowd crowd = new Crowd();
            try (Corral unused = Corral.builder()
                    .redis(arguments[0])
                    .namespace("v" + UUID.randomUUID())
                    .set("redis.timeout", "20s")
                    .start()) {
                IntStream.range(0, 1000)
                        .mapToObj(i -> CompletableFuture.runAsync(() -> crowd.count(crowd.load(i % 10) % 4), threads))
                        .toList()
                        .forEach(CompletableFuture::join);
            }
            System.out.println("result " + IntStream.of(crowd.counts).sum() + " counted, " + crowd.loads + " loads");
        }
    }
}

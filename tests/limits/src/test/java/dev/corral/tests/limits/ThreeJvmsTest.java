package dev.corral.tests.limits;

import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.Corral;
import dev.corral.testkit.ChildJvm;
import dev.corral.testkit.RedisServer;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ThreeJvmsTest {
    private static final int THREADS = 32;

    @Test
    void threeJvmsOf32ThreadsShareOneBudget() {
        RedisServer redis = RedisServer.shared();
        try (ChildJvm a = ChildJvm.start(Node.class, redis.uri());
                ChildJvm b = ChildJvm.start(Node.class, redis.uri());
                ChildJvm c = ChildJvm.start(Node.class, redis.uri())) {
            List<ChildJvm> nodes = List.of(a, b, c);
            nodes.forEach(node -> node.awaitLine("ready"));

            nodes.forEach(node -> node.send("race"));
            int total = nodes.stream()
                    .mapToInt(node -> Integer.parseInt(node.awaitLine("admitted")))
                    .sum();

            nodes.forEach(node -> node.send("flood"));
            List<Admitted> calls = new ArrayList<>();
            nodes.forEach(node -> Stream.of(node.awaitLine("calls").split(" "))
                    .filter(call -> !call.isEmpty())
                    .map(call -> call.split("-"))
                    .forEach(call -> calls.add(new Admitted(Long.parseLong(call[0]), Long.parseLong(call[1])))));

            assertThat(total).isEqualTo(500);
            assertThat(calls).hasSizeGreaterThan(50);
            assertThat(Admitted.busiest(calls, Duration.ofMillis(500))).isLessThanOrEqualTo(50);
        }
    }

    static final class Node {
        public static void main(String[] arguments) throws Exception {
            BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
            Api api = new Api();
            try (Corral corral = Calls.node(Map.of(
                            "redis.uri", arguments[0],
                            "limits.sliding.limit", "500",
                            "limits.quicksliding.limit", "50",
                            "limits.quicksliding.per", "500ms"))
                    .start()) {
                corral.acquire(ApiKeys.slidingLimit("warm"));
                System.out.println("ready");

                input.readLine();
                System.out.println("admitted "
                        + Calls.inParallel(THREADS, () -> Calls.admitted(20, () -> api.sliding("hot"))));

                input.readLine();
                long end = System.nanoTime() + Duration.ofSeconds(3).toNanos();
                Queue<Admitted> calls = new ConcurrentLinkedQueue<>();
                Calls.inParallel(THREADS, () -> {
                    calls.addAll(Admitted.greedily(() -> System.nanoTime() < end, () -> api.quickSliding("hot")));
                    return 0;
                });
                System.out.println(calls.stream()
                        .map(call -> call.from() + "-" + call.to())
                        .collect(Collectors.joining(" ", "calls ", "")));
            }
        }
    }
}

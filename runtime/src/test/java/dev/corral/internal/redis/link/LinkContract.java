package dev.corral.internal.redis.link;

import static dev.corral.internal.redis.link.Links.add;
import static dev.corral.internal.redis.link.Links.failure;
import static dev.corral.internal.redis.link.Links.put;
import static dev.corral.internal.redis.link.Links.remove;
import static dev.corral.internal.redis.link.Links.texts;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.CorralException;
import dev.corral.testkit.Topology;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** What a link does on every topology. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class LinkContract<T extends Topology> {
    T redis;
    RedisLink link;

    abstract T start();

    @BeforeAll
    void connect() {
        redis = start();
        link = Links.open(redis.uri());
    }

    @AfterAll
    void disconnect() {
        link.close();
        redis.close();
    }

    @Test
    void readsValuesInOrderWithNullForMissingKeys() {
        put(link, "app:größe", "ü").join();
        put(link, "app:{}", "").join();

        assertThat(texts(link.get("app:{}", "app:none", "app:größe", "app:{}"))).containsExactly("", null, "ü", "");
        assertThat(texts(link.get())).isEmpty();
    }

    @Test
    void eachMergedStepSeesOnlyItsOwnKeysAndArguments() {
        List<CompletableFuture<Object>> echoes = link.together(() -> IntStream.range(0, 3)
                .mapToObj(i -> link.run(Links.ECHO, new String[] {"app:{echo}" + i}, (long) i, new byte[] {0, -1}))
                .toList());

        for (int i = 0; i < 3; i++) {
            assertThat(echoes.get(i).join())
                    .usingRecursiveComparison()
                    .isEqualTo(List.of(
                            List.of(("app:{echo}" + i).getBytes(UTF_8)),
                            List.of(String.valueOf(i).getBytes(UTF_8), new byte[] {0, -1})));
        }
    }

    @Test
    void aStepsErrorIsLoudAndLeavesItsBatchAlone() {
        put(link, "app:{error}text", "not a number").join();

        List<CompletableFuture<Object>> results = link.together(
                () -> List.of(add(link, "app:{error}a"), add(link, "app:{error}text"), add(link, "app:{error}a")));

        assertThat(results.get(0).join()).isEqualTo(1L);
        assertThat(failure(results.get(1)))
                .isExactlyInstanceOf(CorralException.class)
                .hasMessageContainingAll("test/add.lua", "not an integer");
        assertThat(results.get(2).join()).isEqualTo(2L);
    }

    @Test
    void eachThreadsCommandsKeepTheirOrderAmongOtherThreads() {
        ExecutorService threads = Executors.newFixedThreadPool(8);
        List<CompletableFuture<Void>> callers = IntStream.range(0, 8)
                .mapToObj(i -> CompletableFuture.runAsync(() -> writeAndReadWithoutWaiting("app:{order}" + i), threads))
                .toList();

        callers.forEach(CompletableFuture::join);
        threads.shutdown();
    }

    @Test
    void flushedScriptsAreSentAgainAndRunOnce() {
        add(link, "app:flushed").join();
        redis.commandOnPrimaries("SCRIPT", "FLUSH");

        assertThat(add(link, "app:flushed").join()).isEqualTo(2L);
    }

    @Test
    void signalsFromEveryNodeReachAnotherLink() throws InterruptedException {
        BlockingQueue<String> heard = new LinkedBlockingQueue<>();
        try (RedisLink other = Links.open(redis.uri())) {
            other.signals().listen('x', heard::add);

            for (String key : List.of("app:{a}", "app:{b}", "app:{c}")) {
                remove(link, key, "xé" + key).join();
                assertThat(heard.poll(20, SECONDS)).isEqualTo("é" + key);
            }
        }
    }

    @Test
    void theClockLiesBetweenAnEarlierAndALaterScript() {
        for (int i = 0; i < 100; i++) {
            long before = (Long) put(link, "app:clock", "x").join();
            long moment = System.nanoTime();
            long after = (Long) put(link, "app:clock", "x").join();

            assertThat(link.microsAt("app:clock", moment)).isBetween(before, after);
        }
    }

    private void writeAndReadWithoutWaiting(String key) {
        // Another test may have flushed the script, and a command that is sent again loses its place.
        add(link, key).join();
        List<CompletableFuture<byte[][]>> reads = new ArrayList<>();
        List<CompletableFuture<Object>> writes = new ArrayList<>();
        for (int i = 0; i < 200; i++) {
            writes.add(add(link, key));
            reads.add(link.get(key));
        }
        for (int i = 0; i < 200; i++) {
            assertThat(writes.get(i).join()).isEqualTo(i + 2L);
            assertThat(texts(reads.get(i))).containsExactly(String.valueOf(i + 2));
        }
    }
}

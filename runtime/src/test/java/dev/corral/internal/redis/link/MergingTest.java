package dev.corral.internal.redis.link;

import static dev.corral.internal.redis.link.Links.add;
import static dev.corral.internal.redis.link.Links.failure;
import static dev.corral.internal.redis.link.Links.put;
import static dev.corral.internal.redis.link.Links.texts;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.RedisUnavailableException;
import dev.corral.testkit.Await;
import dev.corral.testkit.Recording;
import dev.corral.testkit.RedisServer;
import dev.corral.testkit.Relay;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class MergingTest {
    private final RedisServer redis = RedisServer.shared();
    private final Relay relay = Relay.to(redis);
    private final RedisLink link = Links.open(relay.uri());
    private final Recording recording = redis.record();

    @AfterEach
    void close() {
        relay.heal();
        recording.close();
        link.close();
        relay.close();
    }

    @Test
    void readsShareOneCommandThatNamesEachKeyOnce() {
        redis.command("MSET", "app:merge:a", "1", "app:merge:epoch", "e");
        recording.clear();

        List<CompletableFuture<byte[][]>> reads = link.together(
                () -> List.of(link.get("app:merge:a", "app:merge:epoch"), link.get("app:merge:b", "app:merge:epoch")));

        assertThat(texts(reads.get(0))).containsExactly("1", "e");
        assertThat(texts(reads.get(1))).containsExactly(null, "e");
        assertThat(sent()).containsExactly("\"MGET\" \"app:merge:a\" \"app:merge:epoch\" \"app:merge:b\"");
    }

    @Test
    void stepsOfThreadsThatFindTheLinkBusyShareOneCommand() {
        relay.holdReplies();
        // The callback runs on the I/O thread, which sends nothing until it returns.
        CompletableFuture<List<CompletableFuture<Object>>> steps = link.get("app:other")
                .thenApply(reply -> IntStream.range(0, 10)
                        .mapToObj(i -> onNewThread("app:merge:counter"))
                        .toList());
        relay.heal();
        Await.until("the steps are queued", steps::isDone);

        assertThat(steps.join()).map(CompletableFuture::join).hasSize(10).doesNotHaveDuplicates();
        assertThat(sent()).hasSize(1);
    }

    @Test
    void stepsOfOneBundleShareOneCommandAndEachSeesOnlyItsOwnWords() {
        Bundle bundle = new Bundle("test/pairs.lua");
        Script echo = bundle.add("test/echo.lua");
        Script add = bundle.add("test/add.lua");
        redis.command("DEL", "app:merge:sum");
        recording.clear();

        List<CompletableFuture<Object>> replies = link.together(() -> List.of(
                link.run(echo, new String[] {"app:a", "app:b", "app:c"}, "1", "2"),
                link.run(add, new String[] {"app:merge:sum"}, "no number"),
                link.run(add, new String[] {"app:merge:sum"}, 5L),
                link.run(echo, new String[] {"app:d"}),
                link.run(echo, new String[0], "3", "4", "5")));

        assertThat(words(replies.get(0))).containsExactly("app:a app:b app:c", "1 2");
        assertThat(failure(replies.get(1))).hasMessageContaining("test/add.lua");
        assertThat(replies.get(2).join()).isEqualTo(5L);
        assertThat(words(replies.get(3))).containsExactly("app:d", "");
        assertThat(words(replies.get(4))).containsExactly("", "3 4 5");
        assertThat(sent()).hasSize(1);
    }

    private static Stream<String> words(CompletableFuture<Object> echo) {
        return ((List<?>) echo.join())
                .stream()
                        .map(list ->
                                ((List<?>) list).stream().map(ReplyOutput::text).collect(joining(" ")));
    }

    @Test
    void aScriptIsSentWholeOnlyAtItsFirstUse() {
        redis.command("SCRIPT", "FLUSH");
        recording.clear();

        add(link, "app:merge:first").join();
        add(link, "app:merge:first").join();

        assertThat(sent()).map(command -> command.split("\"", 3)[1]).containsExactly("EVAL", "EVALSHA");
    }

    @Test
    void tenThousandKeysLeaveInChunksBeforeAnyReply() {
        String[] keys =
                IntStream.range(0, 10_000).mapToObj(i -> "app:merge:bulk:" + i).toArray(String[]::new);
        relay.holdReplies();

        CompletableFuture<byte[][]> values = link.together(() -> {
            List.of(keys).forEach(key -> assertThat(put(link, key, key)).isNotDone());
            return link.get(keys);
        });

        Await.until(
                "the last key was read",
                () -> sent().stream()
                        .anyMatch(command -> command.startsWith("\"MGET\"") && command.endsWith(":9999\"")));
        assertThat(sent()).hasSize(79 + 20);
        relay.heal();
        assertThat(texts(values)).containsExactly(keys);
        redis.command("EVAL", "for i = 0, 9999 do redis.call('DEL', 'app:merge:bulk:' .. i) end", 0);
    }

    @Test
    void aCommandLeavesWhileAnEarlierReplyIsOutstanding() {
        relay.holdReplies();

        for (int i = 1; i <= 3; i++) {
            assertThat(link.get("app:merge:slow")).isNotDone();
            int expected = i;
            Await.until("it reaches Redis", () -> sent().size() == expected);
        }
    }

    @Test
    void aLargeValueTravelsInACommandOfItsOwn() {
        byte[] large = new byte[100_000];
        new Random(1).nextBytes(large);

        link.together(() -> List.of(put(link, "app:merge:small", "x"), put(link, "app:merge:large", large)))
                .forEach(CompletableFuture::join);

        assertThat(sent()).hasSize(2);
        assertThat(link.get("app:merge:large").join()[0]).isEqualTo(large);
    }

    @Test
    void aFullQueueRefusesAtOnceAndEmptiesAgain() {
        relay.holdReplies();
        List<CompletableFuture<byte[][]>> queued =
                link.together(() -> Collections.nCopies(Outbox.MOST_PENDING, "app:full").stream()
                        .map(link::get)
                        .toList());

        CompletableFuture<byte[][]> refused = link.get("app:full");

        assertThat(refused).isDone();
        assertThat(failure(refused))
                .isInstanceOf(RedisUnavailableException.class)
                .hasMessageContaining("too many");
        relay.heal();
        queued.forEach(CompletableFuture::join);
        Await.until("there is room again", () -> failure(link.get("app:full")) == null);
    }

    private CompletableFuture<Object> onNewThread(String key) {
        List<CompletableFuture<Object>> step = new ArrayList<>();
        CompletableFuture.runAsync(() -> step.add(add(link, key)), task -> new Thread(task).start())
                .join();
        return step.get(0);
    }

    private List<String> sent() {
        return recording.commands().stream()
                .filter(command -> command.contains("app:merge:"))
                .toList();
    }
}

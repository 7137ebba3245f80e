package dev.corral.tests.queue;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.Corral;
import dev.corral.DeadLetter;
import dev.corral.annotations.WriteBehind;
import dev.corral.testkit.Await;
import dev.corral.testkit.RedisServer;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** What one version stores, and what another makes of it. */
class DeploysTest extends QueueFixture {
    private static final String POST = "dev.corral.tests.queue.Ledger.post(java.lang.String,int)#5c3006f85a63ebfd";
    private static final byte[] A_AND_7 = HexFormat.of().parseHex("000000084a2261225671be06" + "000000064a37500e6fda");

    private final RedisServer redis = RedisServer.shared();

    /** Stands for a class that only one of two versions has. */
    static class Archive {
        volatile String kept;

        @WriteBehind(name = "ledger", key = "{account}")
        void keep(String account) {
            kept = account;
        }
    }

    @Override
    Map<String, String> store() {
        return Map.of("redis.uri", redis.uri());
    }

    @Test
    void theStoredFormatIsPinned() {
        serve(builder("workers", "0").tenants(new Tenants()));
        Tenants.as("acme", () -> ledger.post("a", 7));
        assertThat(fieldsOfFirst("calls"))
                .containsExactly(
                        "format",
                        "1",
                        "key",
                        namespace + ":queue:ledger:acme:a",
                        "method",
                        POST,
                        "tenant",
                        "acme",
                        "arguments",
                        new String(A_AND_7, ISO_8859_1));
    }

    @Test
    void aPinnedEntryRuns() {
        store("1", POST, A_AND_7);
        serve();
        awaitPosted(1);
        assertThat(ledger.numbersOf("a")).containsExactly(7);
    }

    @Test
    void aCallInAnotherFormatIsDeadLetteredWhole() {
        store("2", POST, A_AND_7);
        List<String> stored = fieldsOfFirst("calls");
        DeadLetter letter = awaitDead(serve(), 1).get(0);
        assertThat(letter.error()).contains("format 2");
        assertThat(letter.arguments()).isEmpty();
        assertThat(fieldsOfFirst("dead")).endsWith(stored.toArray(String[]::new));
        assertThat(ledger.posted).isEmpty();
    }

    @Test
    void aCallWhoseParameterTypesChangedShapeIsDeadLetteredWithItsArguments() {
        store("1", POST.replaceAll("#.*", "#0000000000000000"), A_AND_7);
        DeadLetter letter = awaitDead(serve(), 1).get(0);
        assertThat(letter.arguments()).containsExactly("\"a\"", "7");
        assertThat(letter.tries()).isZero();
        assertThat(ledger.posted).isEmpty();
    }

    @Test
    void damagedArgumentsAreDeadLettered() {
        store("1", POST, new byte[] {0, 0, 1, 0, 5});
        assertThat(awaitDead(serve("tries", "1"), 1).get(0).error()).contains("damaged");
    }

    @Test
    void aCallWaitsForTheVersionThatHasItsMethodAndKeepsItsPlace() {
        Archive archive = new Archive();
        start(builder("workers", "0")).serve(archive);
        archive.keep("a");
        Corral old = serve("tries", "1");
        ledger.post("a", 1);
        ledger.post("b", 2);
        awaitPosted(1);
        Await.pause(Duration.ofMillis(1200));
        assertThat(ledger.numbersOf("a")).isEmpty();
        start(builder("tries", "1")).serve(archive);
        awaitPosted(2);
        assertThat(archive.kept).isEqualTo("a");
        assertThat(old.deadLetters("ledger")).isEmpty();
    }

    /** As a version that queued the call in 1970 would have left it. */
    private void store(String format, String method, byte[] arguments) {
        String lane = namespace + ":queue:ledger:a";
        redis.command(
                "XADD",
                key("calls"),
                "1-0",
                "format",
                format,
                "key",
                lane,
                "method",
                method,
                "tenant",
                "",
                "arguments",
                arguments);
        redis.command("HSET", key("links"), "1-0", "k" + lane, "k" + lane, "1-0");
        redis.command("ZADD", key("heads"), 1, "1-0");
    }

    /** One character for each byte. */
    private List<String> fieldsOfFirst(String stream) {
        String fields = "redis.call('XRANGE', KEYS[1], '-', '+')[1][2]";
        return LongStream.rangeClosed(1, redis.number("EVAL", "return #" + fields, 1, key(stream)))
                .mapToObj(i -> redis.bytes("EVAL", "return " + fields + "[" + i + "]", 1, key(stream)))
                .map(bytes -> new String(bytes, ISO_8859_1))
                .toList();
    }
}

package dev.corral.tests.limits;

import static dev.corral.tests.limits.Calls.admitted;
import static dev.corral.tests.limits.Calls.exhaust;
import static dev.corral.tests.limits.Calls.inParallel;
import static dev.corral.tests.limits.Calls.someone;
import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.Corral;
import dev.corral.testkit.Await;
import dev.corral.testkit.Recording;
import dev.corral.testkit.RedisServer;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What limits send to Redis, and what they keep there. */
class RedisTrafficTest {
    private static RedisServer redis;
    private static Corral corral;
    private final Api api = new Api();
    private final String user = someone();

    @BeforeAll
    static void start() {
        redis = RedisServer.start();
        corral = Calls.node(Map.of("redis.uri", redis.uri())).start();
        new Api().sliding("loads-the-script");
    }

    @AfterAll
    static void stop() {
        corral.close();
        redis.close();
    }

    @Test
    void oneCommandDecidesACallHoweverManyLimitsItHas() {
        assertThat(sent(() -> api.sliding(user))).hasSize(1);
        assertThat(sent(() -> api.stacked(user, user))).hasSize(1);
        assertThat(sent(() -> api.upload(user, 0))).isEmpty();
    }

    @Test
    void callersOfAHotKeyShareCommands() throws Exception {
        try (Recording recording = redis.record()) {
            assertThat(inParallel(32, () -> admitted(50, () -> api.upload(user, 1))))
                    .isEqualTo(1600);

            assertThat(recording.commands()).hasSizeLessThan(1600);
        }
    }

    @Test
    void aFloodOfRefusedCallsBarelyReachesRedis() {
        exhaust(() -> api.sliding(user));
        long start = System.nanoTime();

        List<String> commands =
                sent(() -> assertThat(admitted(20_000, () -> api.sliding(user))).isZero());

        assertThat(commands).hasSizeLessThanOrEqualTo(1 + (int) ((System.nanoTime() - start) / 500_000_000));
    }

    @Test
    void aNodeTellsRedisNothingOfItsClock() {
        Runnable calls = () -> api.stacked(user, user);
        List<String> earlier = sent(calls);
        Await.pause(Duration.ofMillis(1100));

        assertThat(sent(calls)).isEqualTo(earlier).hasSize(1);
    }

    @Test
    void keysKeepTheirBytesUnderATurkishLocale() {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr-TR"));
        try (Corral turkish = Calls.node(Map.of("redis.uri", redis.uri()))
                .namespace("PIN")
                .tenants(new ThreadTenants())
                .start()) {
            api.sliding("Iİıi");
            api.whole("ignored");
            turkish.acquire(ApiKeys.everyoneLimit("a:b"));

            assertThat(redis.keys("PIN:*"))
                    .containsExactlyInAnyOrder(
                            "PIN:limit:sliding:acme:Iİıi", "PIN:limit:whole:acme", "PIN:limit:everyone:a%3Ab");
        } finally {
            Locale.setDefault(before);
        }
    }

    private static List<String> sent(Runnable work) {
        try (Recording recording = redis.record()) {
            work.run();
            return recording.commands().stream()
                    .filter(command -> command.contains(":limit:"))
                    .toList();
        }
    }
}

package dev.corral.tests.failures;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.Corral;
import dev.corral.testkit.Await;
import dev.corral.testkit.Gate;
import dev.corral.testkit.RedisServer;
import dev.corral.testkit.Relay;
import dev.corral.testkit.Topology;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;

class RestrictedRedisTest extends Scenario {
    @Test
    void cachesLocksAndLimitsWorkWithExactlyTheAclInTheDocs() throws IOException {
        Topology redis = own(Topology.standalone());
        start(grant(redis, 1));

        EveryFeature.works(shop, "tea");

        assertNothingThatMattersWasDenied(redis);
    }

    @Test
    void writeBehindWorksWithOneMoreLine() throws IOException {
        Topology redis = own(Topology.standalone());

        EveryFeature.queues(ledger(grant(redis, 2)), "tea");

        assertNothingThatMattersWasDenied(redis);
    }

    @Test
    void onClusterEverythingWorksWithAllThreeLines() throws IOException {
        var redis = own(Topology.cluster());
        Ledger ledger = ledger(grant(redis, 3));

        EveryFeature.queues(ledger, "tea");
        EveryFeature.works(shop, "tea");
        redis.moveSlot(redis.slotOf("shop:cache:price:moving"), () -> EveryFeature.works(shop, "moving"));

        assertNothingThatMattersWasDenied(redis);
    }

    /** Covers the branches that the other tests do not take, and shows that the ACL holds nothing spare. */
    @Test
    void theAclInTheDocsGrantsWhatTheScriptsCallAndWhatTheLinkSends() throws IOException {
        Set<String> needed =
                new TreeSet<>(List.of("eval", "evalsha", "mget", "subscribe", "ping", "cluster|slots", "asking"));
        for (Resource script :
                new PathMatchingResourcePatternResolver().getResources("classpath*:dev/corral/lua/**/*.lua")) {
            Pattern.compile("redis\\.p?call\\('(\\w+)'")
                    .matcher(script.getContentAsString(UTF_8))
                    .results()
                    .forEach(call -> needed.add(call.group(1).toLowerCase(Locale.ROOT)));
        }
        needed.remove("info");

        assertThat(aclInTheDocs().stream().flatMap(line -> Stream.of(line.split(" "))))
                .filteredOn(word -> word.startsWith("+"))
                .map(word -> word.substring(1))
                .containsExactlyInAnyOrderElementsOf(needed);
    }

    @Test
    void withoutChannelRightsWaitersPollAndStartUpSaysWhatIsMissing(CapturedOutput log) {
        RedisServer redis = own(RedisServer.start());
        redis.command("ACL", "SETUSER", "default", "resetchannels");

        worksByPolling(redis, redis.uri());

        assertThat(log).contains("cannot listen on the channel shop:signals");
    }

    @Test
    void aProxyThatRefusesScriptHelloAndSubscribeCostsOnlyTheWakeUps(CapturedOutput log) {
        RedisServer redis = own(RedisServer.start());
        Relay relay = own(Relay.to(redis));
        relay.refuseWith("ERR unknown command", "SCRIPT", "HELLO", "SUBSCRIBE");

        worksByPolling(redis, relay.uri());

        assertThat(log).contains("It needs SUBSCRIBE");
    }

    private Ledger ledger(String uri) {
        return boot(
                        Ledger.class,
                        "corral.redis.uri=" + uri,
                        "corral.queues.assume-no-eviction=true",
                        "corral.queues.ledger.backoff=10ms")
                .getBean(Ledger.class);
    }

    /** Redis records the refusals that Corral passes over, too. */
    private static void assertNothingThatMattersWasDenied(Topology redis) {
        for (RedisServer node : redis.primaries()) {
            assertThat((List<?>) node.command("ACL", "LOG"))
                    .map(entry -> ((List<?>) entry).get(7).toString())
                    .allMatch(command -> command.matches("info|client.*"));
        }
    }

    private void worksByPolling(RedisServer redis, String uri) {
        Corral other = start(uri);
        start(uri);
        EveryFeature.works(shop, "tea");

        shop.nearPrice("cocoa");
        shop.set("cocoa", 2);
        other.evict(ShopKeys.near("cocoa"));
        assertThat(shop.nearPrice("cocoa"))
                .as("no local copy outlives the evict")
                .isEqualTo(2);

        Gate gate = new Gate();
        CompletableFuture<Long> holder = onNewThread(() -> shop.locked("coffee", gate::enter));
        gate.awaitEntered();
        var recording = own(redis.record());
        CompletableFuture<Boolean> waiter = onNewThread(() -> other.withLock(ShopKeys.stockLock("coffee"), () -> true));
        Await.until(
                "the waiter has asked", () -> recording.commands().toString().contains("shop:lock:stock:coffee"));
        gate.release();
        assertThat(holder.join()).isPositive();
        assertThat(waiter.join()).isTrue();
    }

    /** Runs the first lines of the ACL as they stand, and returns that user's URI. */
    private static String grant(Topology redis, int lines) throws IOException {
        aclInTheDocs().subList(0, lines).forEach(line -> redis.commandOnPrimaries((Object[]) line.split(" ")));
        return redis.uri().replace("://", "://shop:secret@");
    }

    private static List<String> aclInTheDocs() throws IOException {
        return Files.readAllLines(Path.of(System.getProperty("testkit.root"), "docs", "redis.md")).stream()
                .filter(line -> line.startsWith("ACL SETUSER"))
                .toList();
    }
}

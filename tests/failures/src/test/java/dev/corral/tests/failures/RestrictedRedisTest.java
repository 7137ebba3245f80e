package dev.corral.tests.failures;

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
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.springframework.boot.test.system.CapturedOutput;

class RestrictedRedisTest extends Scenario {
    @Test
    void everyFeatureWorksWithExactlyTheAclInTheDocs() throws IOException {
        Topology redis = own(Topology.standalone());
        grant(redis, "ACL SETUSER shop on");

        everyFeatureWorks(redis);
    }

    @Test
    void onClusterTheAclNeedsOneMoreLine() throws IOException {
        var redis = own(Topology.cluster());
        grant(redis, "ACL SETUSER shop on");
        grant(redis, "ACL SETUSER shop +cluster");

        Shop bean = everyFeatureWorks(redis);

        redis.moveSlot(redis.slotOf("shop:cache:price:moving"), () -> EveryFeature.works(bean, "moving"));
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

    private Shop everyFeatureWorks(Topology redis) {
        String uri = redis.uri().replace("://", "://shop:secret@");
        Shop bean = boot("corral.redis.uri=" + uri).getBean(Shop.class);
        EveryFeature.works(bean, "tea");

        // Corral passes over some refusals, which Redis still records.
        for (RedisServer node : redis.primaries()) {
            assertThat((List<?>) node.command("ACL", "LOG"))
                    .map(entry -> ((List<?>) entry).get(7).toString())
                    .allMatch(command -> command.matches("info|client.*"));
        }
        return bean;
    }

    private void worksByPolling(RedisServer redis, String uri) {
        Corral other = start(uri);
        start(uri);
        EveryFeature.works(shop, "tea");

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

    /** Runs the command in the docs that starts with these words, as it stands. */
    private static void grant(Topology redis, String start) throws IOException {
        String docs = Files.readString(Path.of(System.getProperty("testkit.root"), "docs", "redis.md"));
        String command =
                docs.lines().filter(line -> line.startsWith(start)).findFirst().orElseThrow();
        redis.commandOnPrimaries((Object[]) command.split(" "));
    }
}

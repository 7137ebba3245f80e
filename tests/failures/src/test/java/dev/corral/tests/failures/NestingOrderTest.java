package dev.corral.tests.failures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.corral.RateLimitExceededException;
import dev.corral.annotations.CacheKey;
import dev.corral.annotations.DistributedLock;
import dev.corral.annotations.Evict;
import dev.corral.annotations.RateLimited;
import dev.corral.annotations.StampedeSafe;
import dev.corral.testkit.Gate;
import dev.corral.testkit.Recording;
import dev.corral.testkit.RedisServer;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Reads the order off the commands that reach Redis. The annotations are written in the opposite order. */
class NestingOrderTest extends Scenario {
    private static final Pattern KEY = Pattern.compile("\"shop:(\\w+:)\\{?([\\w-]+)");

    private final RedisServer redis = own(RedisServer.start());
    private final Recording recording = own(redis.record());

    static class Nested {
        @Evict(name = "summary", key = "{id}")
        @DistributedLock(name = "quote", key = "{id}")
        @StampedeSafe(name = "quote", ttl = "10m")
        @CacheKey(value = "{id}", ignore = "body")
        @RateLimited(name = "quote", limit = 2, per = "1h")
        public String quote(long id, Runnable body) {
            body.run();
            return "quote";
        }

        @StampedeSafe(name = "summary", ttl = "10m")
        public String summary(long id) {
            return "summary";
        }
    }

    @Test
    void theLimitIsOutsideTheCacheTheCacheOutsideTheLockAndTheLockOutsideTheEvict() {
        start(redis.uri());
        Nested nested = new Nested();

        nested.quote(1, this::markBody);
        assertThat(steps())
                .as("a miss")
                .containsExactly(
                        "limit:quote",
                        "cache:quote",
                        "cache:quote",
                        "lock:quote",
                        "method:body",
                        "cache:summary",
                        "lock:quote",
                        "cache:quote");

        nested.quote(1, this::markBody);
        assertThat(steps()).as("a hit").containsExactly("limit:quote", "cache:quote");

        assertThatThrownBy(() -> nested.quote(1, this::markBody)).isInstanceOf(RateLimitExceededException.class);
        assertThat(steps()).as("a refusal").isSubsetOf("limit:quote");
    }

    @Test
    void theLimitActsOnTheCallerOfAWriteBehindAndTheLockAndTheEvictOnItsWorker() {
        var context = boot(Ledger.class, "corral.redis.uri=" + redis.uri());
        Ledger ledger = context.getBean(Ledger.class);
        Gate worker = new Gate();
        ledger.onRecord(item -> {
            markBody();
            worker.enter();
        });

        ledger.record("tea");
        worker.awaitEntered();
        assertThatThrownBy(() -> ledger.record("tea")).isInstanceOf(RateLimitExceededException.class);
        worker.release();
        context.close();

        // The workers' polls of the queue come at any time, and the refusal may or may not ask Redis.
        List<String> steps = steps();
        assertThat(steps).containsSubsequence("limit:ledger", "queue:ledger", "lock:ledger");
        assertThat(steps)
                .filteredOn(step -> !step.startsWith("queue:") && !step.startsWith("limit:"))
                .containsExactly("lock:ledger", "method:body", "cache:price", "lock:ledger");
    }

    private void markBody() {
        redis.command("GET", "shop:method:body");
    }

    private List<String> steps() {
        List<String> steps = recording.commands().stream()
                .map(KEY::matcher)
                .filter(Matcher::find)
                .map(key -> key.group(1) + key.group(2))
                .toList();
        recording.clear();
        return steps;
    }
}

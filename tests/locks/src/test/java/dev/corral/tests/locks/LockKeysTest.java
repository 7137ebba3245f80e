package dev.corral.tests.locks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.corral.Corral;
import dev.corral.CorralSetupException;
import dev.corral.TenantResolver;
import dev.corral.annotations.DistributedLock;
import dev.corral.testkit.RedisServer;
import dev.corral.testkit.ThreadTenant;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.scheduling.annotation.Scheduled;

/** Where a lock lives, and which settings it runs with. */
class LockKeysTest {
    private static final RedisServer REDIS = RedisServer.shared();

    private final Jobs jobs = new Jobs();

    static class Jobs {
        @DistributedLock(name = "INVOICE.print", key = "{id}:{title}")
        void print(long id, String title, Runnable body) {
            body.run();
        }

        @DistributedLock(name = "shared", global = true)
        void shared(Runnable body) {
            body.run();
        }

        @Scheduled(cron = "0 0 * * * *")
        @DistributedLock(name = "nightly", skipIfHeld = true, holdAtLeast = "1m")
        void nightly() {}
    }

    private static final class Tenants extends ThreadTenant implements TenantResolver {}

    @AfterEach
    void forgetTenant() {
        ThreadTenant.set(null);
    }

    private static Corral.Builder node(String namespace) {
        return Nodes.node(Map.of("redis.uri", REDIS.uri())).namespace(namespace);
    }

    @ParameterizedTest
    @ValueSource(strings = {"en-US", "tr-TR", "th-TH-u-nu-thai"})
    void keysAreTheSameInEveryLocale(String language) {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(language));
        Corral corral = node("Pinned").start();
        try (corral) {
            jobs.print(
                    1234567,
                    "TITLE-i",
                    () -> jobs.shared(() -> assertThat(REDIS.keys("Pinned:lock:*"))
                            .containsExactlyInAnyOrder(
                                    "Pinned:lock:INVOICE.print:1234567:TITLE-i", "Pinned:lock:shared")));
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void eachTenantHasItsOwnLockUnlessItIsGlobalOrScheduled() {
        Corral corral = node("tenants").tenants(new Tenants()).start();
        try (corral) {
            assertThatThrownBy(() -> jobs.print(1, "a", Nodes::mustNotRun)).hasMessageContaining("per tenant");
            jobs.nightly();
            ThreadTenant.set("acme");
            jobs.print(1, "a", () -> {
                ThreadTenant.set("zeta");
                jobs.print(
                        1,
                        "a",
                        () -> jobs.shared(() -> assertThat(REDIS.keys("tenants:lock:*"))
                                .containsExactlyInAnyOrder(
                                        "tenants:lock:INVOICE.print:acme:1:a",
                                        "tenants:lock:INVOICE.print:zeta:1:a",
                                        "tenants:lock:shared",
                                        "tenants:lock:nightly")));
            });
        }
    }

    @Test
    void settingsOverrideTheAnnotation() {
        Corral corral = node("tuned")
                .set("corral.locks.shared.lease", "1h")
                .set("corral.locks.shared.max-wait", "0s")
                .set("corral.locks.shared.hold-at-least", "10m")
                .start();
        try (corral) {
            jobs.shared(
                    () -> assertThat(REDIS.number("PTTL", "tuned:lock:shared")).isGreaterThan(3_000_000));
            assertThat(REDIS.number("PTTL", "tuned:lock:shared")).isBetween(500_000L, 600_000L);
            assertThatThrownBy(() -> jobs.shared(Nodes::mustNotRun)).hasMessageContaining("'shared' is held");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "locks.shared.lease, 10ms, at least 100ms",
        "locks.shared.max-wait, 5, no unit",
        "locks.nightly.hold-at-most, 1s, hold-at-least",
        "locks.shard.lease, 1m, corral.locks.shared.lease"
    })
    void aBadOverrideStopsStartUp(String property, String value, String advice) {
        assertThatThrownBy(
                        () -> node("bad").memory().set(property, value).start().close())
                .isInstanceOf(CorralSetupException.class)
                .hasMessageContainingAll(property, advice);
    }
}

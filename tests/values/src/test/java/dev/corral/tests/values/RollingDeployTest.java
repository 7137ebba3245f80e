package dev.corral.tests.values;

import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.testkit.ChildJvm;
import dev.corral.testkit.RedisServer;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two versions of one application, and a twin of the first in another zone and locale, on one Redis. */
class RollingDeployTest {
    private static final String SOURCE = """
            import dev.corral.Corral;
            import dev.corral.annotations.*;
            import java.time.*;
            import java.util.*;

            public class Shop {
                record Price(%s) {}

                record Product(List<Price> prices, OffsetDateTime added, ZonedDateTime until) {}

                private boolean loaded;

                @StampedeSafe(name = "product", ttl = "1h")
                Product find(long id) {
                    loaded = true;
                    OffsetDateTime added = OffsetDateTime.parse("2024-03-01T10:00:00.123456789+05:45");
                    return new Product(List.of(new Price(%s)), added, added.atZoneSameInstant(ZoneId.of("Europe/Paris")));
                }

                @Evict(name = "product", key = "{id}")
                void change(long id) {}

                public static void main(String[] args) {
                    try (Corral corral = Corral.builder().redis(args[0]).namespace(args[1]).set("redis.timeout", "30s").start()) {
                        for (Scanner in = new Scanner(System.in); in.hasNext(); ) {
                            Shop shop = new Shop();
                            if (in.next().equals("evict")) {
                                shop.change(Long.parseLong(in.next()));
                                System.out.println("reply:evicted");
                            } else {
                                Product product = shop.find(Long.parseLong(in.next()));
                                System.out.println("reply:" + (shop.loaded ? "miss " : "hit ") + product);
                            }
                        }
                    }
                }
            }
            """;
    private static final String NAMESPACE = "deploy-" + UUID.randomUUID();
    private static final String OLD_PRICE = "Price[cents=5, note=old]";
    private static final String NEW_PRICE = "Price[cents=0.05, remark=new, taxed=true]";

    private static ChildJvm old;
    private static ChildJvm abroad;
    private static ChildJvm fresh;

    @BeforeAll
    static void deploy(@TempDir Path directory) throws IOException {
        Release first = compile(directory, "int cents, String note", "5, \"old\"");
        Release second = compile(directory, "double cents, String remark, boolean taxed", "0.05, \"new\", true");
        old = start(first, "UTC", "en");
        abroad = start(first, "Pacific/Auckland", "tr");
        fresh = start(second, "UTC", "en");
    }

    @AfterAll
    static void stop() {
        List.of(old, abroad, fresh).forEach(ChildJvm::close);
    }

    private static Release compile(Path directory, String components, String arguments) throws IOException {
        return Release.compile(directory, "-proc:full", SOURCE.formatted(components, arguments));
    }

    private static ChildJvm start(Release release, String zone, String language) {
        return ChildJvm.of("shop.Shop")
                .classPath(release.classes() + File.pathSeparator + Release.CLASS_PATH)
                .property("user.timezone", zone)
                .property("user.language", language)
                .start(RedisServer.shared().uri(), NAMESPACE);
    }

    private static String ask(ChildJvm node, String command) {
        return node.ask(command, "reply:");
    }

    @Test
    void aNodeInAnotherZoneHitsWithTheSameOffsetRegionAndNanoseconds() {
        String missed = ask(old, "find 1");

        assertThat(missed).startsWith("miss").contains("10:00:00.123456789+05:45", "+01:00[Europe/Paris]");
        assertThat(ask(abroad, "find 1")).isEqualTo(missed.replace("miss", "hit"));
    }

    @Test
    void versionsNeitherReadNorOverwriteEachOthersEntries() {
        assertBoth("miss", 2);
        assertBoth("hit", 2);
        assertBoth("hit", 2);
    }

    @Test
    void anEvictFromEitherVersionClearsBoth() {
        assertBoth("miss", 3);
        for (ChildJvm evicting : List.of(old, fresh)) {
            assertBoth("hit", 3);
            ask(evicting, "evict 3");
            assertBoth("miss", 3);
        }
    }

    private static void assertBoth(String outcome, long id) {
        assertThat(ask(old, "find " + id)).startsWith(outcome).contains(OLD_PRICE);
        assertThat(ask(fresh, "find " + id)).startsWith(outcome).contains(NEW_PRICE);
    }
}

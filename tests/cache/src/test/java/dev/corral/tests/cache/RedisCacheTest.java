package dev.corral.tests.cache;

import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.Corral;
import dev.corral.testkit.Await;
import dev.corral.testkit.Recording;
import dev.corral.testkit.RedisServer;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** What the cache leaves in Redis, and what it makes of finding something else there. */
class RedisCacheTest {
    final RedisServer redis = RedisServer.shared();
    final String namespace = Nodes.newNamespace();
    final Catalog catalog = new Catalog();

    @AutoClose
    final Corral corral = builder().start();

    private Corral.Builder builder() {
        return Nodes.builder(Map.of("redis.uri", redis.uri()), namespace);
    }

    @Test
    void keysAreTheSameInEveryLocaleAndAllExpire() {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr-TR"));
        try {
            catalog.find(10001);
            catalog.page(7, 2);
        } finally {
            Locale.setDefault(before);
        }
        assertThat(redis.keys(namespace + ":*"))
                .allMatch(key -> redis.number("PTTL", key) > 0)
                .map(key -> key.substring(namespace.length()))
                .containsExactlyInAnyOrder(
                        ":cache:product:10001",
                        ":epoch:product",
                        ":cache:page:7:2",
                        ":epoch:page",
                        ":tag:shared:shop:7");
    }

    @Test
    void aLongKeyEndsInADigestAndStaysDistinct() {
        for (String end : List.of("a", "b")) {
            Catalog.REGION.set("é{x}".repeat(100) + end);
            assertThat(catalog.eagerInRegion(1)).endsWith(end + "1");
        }
        Catalog.REGION.remove();
        assertThat(redis.keys(namespace + ":cache:*"))
                .hasSize(2)
                .allMatch(key -> key.length() <= 200 && key.matches("[^{}]*#[0-9a-f]{64}"));
    }

    @Test
    void livesAreJitteredAndNullsAreShorter() {
        catalog.findAll(BulkPromises.range(1, 200));
        catalog.find(-1);

        List<Long> lives = BulkPromises.range(1, 200).stream().map(this::life).toList();
        assertThat(lives)
                .allMatch(life -> life > 510_000 && life <= 600_000)
                .anyMatch(life -> life < 560_000)
                .anyMatch(life -> life > 570_000);
        assertThat(life(-1)).isBetween(1L, 30_000L);
    }

    @Test
    void aPropertyOverridesTheAnnotationOrSwitchesTheCacheOff() {
        try (Corral unused = builder()
                .set("CORRAL_CACHES_PRODUCT_TTL", " PT2H ")
                .set("caches.page.enabled", "false")
                .start()) {
            catalog.find(1);
            catalog.page(2, 1);
            catalog.page(2, 1);
        }
        assertThat(life(1)).isBetween(6_000_000L, 7_200_000L);
        assertThat(catalog.shelf.reads).containsExactly(1L, 2L, 2L);
    }

    @Test
    void aCorruptEntryIsAMissAndIsReplaced() {
        String key = namespace + ":cache:product:1";
        Random random = new Random(1);
        catalog.find(1);
        int length = (int) redis.number("STRLEN", key);
        List<Runnable> damages = List.of(
                () -> redis.command("SET", key, "text"),
                () -> redis.command("SET", key, Arrays.copyOf(redis.bytes("GET", key), 1 + random.nextInt(length - 1))),
                () -> redis.command("SETRANGE", key, length - 3, "!!!"),
                () -> redis.command("SET", namespace + ":epoch:product", "text"),
                () -> {
                    redis.command("DEL", key);
                    redis.command("HSET", key, "of", "another type");
                });
        for (int i = 0; i < 50; i++) {
            damages.get(i % damages.size()).run();
            assertThat(List.of(catalog.find(1), catalog.find(1))).containsOnly(new Product(1, 1));
            assertThat(catalog.shelf.reads).hasSize(i + 2);
        }
    }

    @Test
    void losingAnEpochNeverRevivesAnEntry() {
        catalog.page(1, 1);
        catalog.changeShop(1);
        redis.command("DEL", namespace + ":tag:shared:shop:1");

        assertThat(catalog.page(1, 1).version()).isEqualTo(2);
    }

    @Test
    void aHitIsOneCommandAMissThreeAndAnEvictOne() {
        assertThat(commandsOf(() -> catalog.page(1, 1))).containsExactly("MGET", "EVAL", "EVAL");
        assertThat(commandsOf(() -> catalog.page(1, 1))).containsExactly("MGET");
        assertThat(commandsOf(() -> catalog.change(1))).containsExactly("EVAL");
        assertThat(commandsOf(() -> catalog.save(1))).containsExactly("EVAL", "EVAL");
        catalog.near(1);
        assertThat(commandsOf(() -> catalog.near(1))).isEmpty();
    }

    @Test
    void aColdCacheMissesInTwoCommandsAndStillHitsInOne() {
        BulkPromises.range(1, 8).forEach(catalog::find);

        assertThat(commandsOf(() -> catalog.find(9))).containsExactly("EVAL", "EVAL");
        assertThat(commandsOf(() -> catalog.find(1))).containsExactly("EVAL");
        assertThat(commandsOf(() -> catalog.find(1))).containsExactly("MGET");
        assertThat(catalog.shelf.reads).hasSize(9);
    }

    @Test
    void aTagEvictOverAHundredThousandEntriesIsOneCommand() {
        List<Integer> pages = IntStream.range(0, 100_000).boxed().toList();
        assertThat(corral.warmUp(
                                pages,
                                page -> CatalogKeys.page(1, page),
                                some -> some.stream()
                                        .collect(Collectors.toMap(page -> page, page -> new Product(1, 1))))
                        .join()
                        .loaded())
                .isEqualTo(100_000);

        assertThat(commandsOf(() -> catalog.changeShop(1))).containsExactly("EVAL");
        assertThat(List.of(catalog.page(1, 0), catalog.page(1, 99_999))).containsOnly(new Product(1, 2));
        redis.command("FLUSHALL");
    }

    @Test
    void aLocalCopyEndsInTimeThoughNoMessageCame() {
        catalog.nearby(1);
        catalog.shelf.write(1);
        redis.command("DEL", namespace + ":cache:nearby:1");
        Await.pause(Duration.ofMillis(300));

        assertThat(catalog.nearby(1).version()).isEqualTo(2);
    }

    @Test
    void callsUnderALockOrInsideALoadSkipLocalCopies() {
        catalog.near(1);
        catalog.near(2);
        for (long id = 1; id <= 2; id++) {
            catalog.shelf.write(id);
            redis.command("DEL", namespace + ":cache:near:" + id);
            assertThat(catalog.near(id).version()).isEqualTo(1);
        }
        assertThat(catalog.nearUnderLock(1).version()).isEqualTo(2);
        assertThat(catalog.builtOnNear(2).version()).isEqualTo(2);
    }

    @Test
    void localCopiesStayWithinTheirBound() {
        try (Corral unused = builder().set("local.max-size", "100KB").start()) {
            List<Long> ids = BulkPromises.range(1, 2000);
            ids.forEach(catalog::near);
            assertThat(commandsOf(() -> ids.forEach(catalog::near))).hasSizeBetween(1800, 2000);
        }
    }

    private long life(long id) {
        return redis.number("PTTL", namespace + ":cache:product:" + id);
    }

    private List<String> commandsOf(Runnable work) {
        try (Recording recording = redis.record()) {
            work.run();
            return recording.names().stream()
                    .filter(name -> !name.matches("TIME|PING"))
                    .map(name -> name.replace("SHA", ""))
                    .toList();
        }
    }
}

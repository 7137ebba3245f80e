package dev.corral.tests.values;

import static dev.corral.tests.values.Clinic.DATABASE;
import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import dev.corral.Corral;
import dev.corral.annotations.StampedeSafe;
import dev.corral.testkit.RedisServer;
import dev.corral.tests.values.Clinic.Owner;
import dev.corral.tests.values.Clinic.Pet;
import dev.corral.tests.values.LombokTest.Customer;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;
import org.springframework.data.domain.Page;
import org.springframework.data.domain.PageImpl;
import org.springframework.data.domain.PageRequest;
import org.springframework.data.domain.Sort;

/** Values go through annotated methods and a real Redis. */
class HitsTest {
    record Item(long id, BigDecimal price) {}

    record Mixed(Set<Item> set, Map<Long, Item> byId, Map<String, Object> extras, Short s, Float f, Character c) {}

    /** Each method returns whatever the test has prepared. */
    static final class Origin {
        private Object prepared;
        private int loads;

        @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
        private <T> T load() {
            loads++;
            return (T) prepared;
        }

        @StampedeSafe(name = "items", ttl = "1h")
        List<Item> items(int id) {
            return load();
        }

        @StampedeSafe(name = "local-items", ttl = "1h", local = "1m")
        List<Item> localItems() {
            return load();
        }

        @StampedeSafe(name = "mixed", ttl = "1h")
        Optional<Mixed> mixed() {
            return load();
        }

        @StampedeSafe(name = "count", ttl = "1h")
        Long count() {
            return load();
        }

        @StampedeSafe(name = "page", ttl = "1h")
        Page<Item> page(int id) {
            return load();
        }

        @StampedeSafe(name = "customer", ttl = "1h")
        Customer customer() {
            return load();
        }

        @StampedeSafe(name = "owner", ttl = "1h")
        Owner owner() {
            return load();
        }

        @StampedeSafe(name = "pet", ttl = "1h")
        Pet pet() {
            return load();
        }

        @StampedeSafe(name = "text", ttl = "1h")
        String text() {
            return load();
        }
    }

    private static final Item ITEM = new Item(1, new BigDecimal("9.90"));

    private final RedisServer redis = RedisServer.shared();
    private final String namespace = "values-" + UUID.randomUUID();
    private final Origin origin = new Origin();
    private final Logger logger = (Logger) LoggerFactory.getLogger("dev.corral");
    private final ListAppender<ILoggingEvent> log = new ListAppender<>();
    private Corral corral;

    @BeforeEach
    void start() {
        corral = Corral.builder()
                .redis(redis.uri())
                .namespace(namespace)
                .set("redis.timeout", "30s")
                .set("max-value-size", "1MB")
                .start();
        log.start();
        logger.addAppender(log);
    }

    @AfterEach
    void stop() {
        logger.detachAppender(log);
        corral.close();
    }

    private <T> T hitAfterMiss(T value, Supplier<T> method) {
        origin.prepared = value;
        assertThat(method.get()).isEqualTo(value);
        int loads = origin.loads;
        T hit = method.get();
        assertThat(origin.loads).as("loads").isEqualTo(loads);
        return hit;
    }

    private void assertReturnedButNotStored(Object value, Supplier<?> method, String reported) {
        origin.prepared = value;

        assertThat(method.get()).isSameAs(value);
        assertThat(method.get()).isSameAs(value);
        assertThat(origin.loads).isEqualTo(2);
        assertThat(log.list.stream().map(ILoggingEvent::getFormattedMessage))
                .filteredOn(message -> message.contains(reported))
                .hasSize(1);
    }

    @Test
    void theJdksImmutableListsComeBackWithTheirElementTypes() {
        assertThat(hitAfterMiss(List.of(ITEM), () -> origin.items(1))).containsExactly(ITEM);
        assertThat(hitAfterMiss(Stream.of(ITEM, null).toList(), () -> origin.items(2)))
                .containsExactly(ITEM, null);
        assertThat(hitAfterMiss(List.<Item>of(), () -> origin.items(3))).isEmpty();
    }

    @Test
    void declaredTypesAndThoseInObjectSlotsSurvive() {
        Mixed mixed = new Mixed(Set.of(ITEM), Map.of(1L, ITEM), Map.of("n", 1L, "none", Map.of()), (short) 1, 1f, 'c');

        assertThat(hitAfterMiss(Optional.of(mixed), origin::mixed)).contains(mixed);
        assertThat(hitAfterMiss(1L, origin::count)).isEqualTo(1L);
    }

    @Test
    void pagesKeepTheirContentTotalAndSort() {
        Page<Item> sorted = new PageImpl<>(List.of(ITEM), PageRequest.of(2, 1, Sort.by(Sort.Order.desc("price"))), 40);
        Page<Item> unpaged = new PageImpl<>(List.of(ITEM));

        assertThat(hitAfterMiss(sorted, () -> origin.page(1))).isEqualTo(sorted);
        assertThat(hitAfterMiss(unpaged, () -> origin.page(2))).isEqualTo(unpaged);
    }

    @Test
    void lombokBeansAndEagerEntitiesAreHits() {
        Customer customer = Customer.builder().id(7L).extras(Map.of("n", 1L)).build();
        Owner owner = DATABASE.fromSession(session -> session.find(Owner.class, 1L));

        assertThat(hitAfterMiss(customer, origin::customer)).isEqualTo(customer);
        assertThat(hitAfterMiss(owner, origin::owner))
                .usingRecursiveComparison()
                .isEqualTo(owner);
    }

    @Test
    void changingAResultChangesNobodyElsesEvenInTheLocalTier() {
        origin.prepared = new ArrayList<>(List.of(ITEM));
        for (int call = 0; call < 4; call++) {
            List<Item> items = origin.localItems();
            assertThat(items).containsExactly(ITEM);
            items.clear();
        }

        assertThat(origin.loads).isOne();
    }

    @Test
    void anUnloadedProxyIsReturnedAndReportedButNeverServed() {
        Pet proxy = DATABASE.fromSession(session -> session.getReference(Pet.class, 1L));

        assertReturnedButNotStored(proxy, origin::pet, "Pet: it is lazy");
    }

    @Test
    void aValuePastTheSizeLimitIsReturnedAndReportedButNotStored() {
        assertReturnedButNotStored("x".repeat(2 << 20), origin::text, "corral.max-value-size");
    }

    @Test
    void aLargeValueIsCompressedInRedis() {
        String text = "a pleasant thing ".repeat(50_000);

        assertThat(hitAfterMiss(text, origin::text).equals(text)).isTrue();
        assertThat(redis.number("STRLEN", keyOf("text"))).isLessThan(20_000);
    }

    @Test
    void aCorruptEntryIsAMissAndIsThenReplaced() {
        origin.prepared = List.of(ITEM);
        origin.items(1);
        byte[] entry = redis.bytes("GET", keyOf("items"));
        byte[] changedDigit = entry.clone();
        changedDigit[entry.length - 8] ^= 1;
        byte[] noise = new byte[entry.length];
        new Random(1).nextBytes(noise);

        for (byte[] corrupt : List.of(changedDigit, Arrays.copyOf(entry, entry.length - 1), noise, new byte[0])) {
            redis.command("SET", keyOf("items"), corrupt, "KEEPTTL");
            origin.loads = 0;

            assertThat(origin.items(1)).containsExactly(ITEM);
            assertThat(origin.items(1)).containsExactly(ITEM);
            assertThat(origin.loads).isOne();
        }
    }

    private String keyOf(String cache) {
        List<String> keys = List.copyOf(redis.keys(namespace + ":cache:" + cache + "*"));
        assertThat(keys).hasSize(1);
        return keys.get(0);
    }
}

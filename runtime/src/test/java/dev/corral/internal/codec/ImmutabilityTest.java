package dev.corral.internal.codec;

import static dev.corral.internal.codec.Trips.trip;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.springframework.data.domain.PageRequest;
import org.springframework.data.domain.Pageable;
import org.springframework.data.domain.Sort;

@SuppressWarnings({"unused", "JavaUtilDate"})
class ImmutabilityTest {
    record Holder(Object content) {}

    static class Fixed {
        private final int size = 1;
        private final List<String> names = List.of("a");
    }

    static class Settable {
        private int size;
    }

    static class Heir extends Settable {}

    @Test
    void deeplyImmutableObjectsAreRecognised() {
        List<Object> immutables = List.of(
                new Holder(null),
                new Fixed(),
                Optional.of(BigDecimal.ONE),
                Map.of(DayOfWeek.MONDAY, Set.of(ZoneId.of("Asia/Tokyo"))),
                Collections.emptyList(),
                PageRequest.of(1, 2, Sort.by("a")),
                Pageable.unpaged());

        assertThat(immutables).allMatch(Immutability::ofArgument).allMatch(Immutability::ofDecoded);
    }

    @Test
    void oneChangeablePartAtAnyDepthIsEnough() {
        Supplier<Long> lambda = System::nanoTime;
        List<Object> changeables = List.of(
                new Settable(),
                new Heir(),
                new Date(),
                new AtomicLong(),
                new int[1],
                new byte[1],
                new ArrayList<>(),
                new HashMap<>(),
                new BitSet(),
                lambda);

        assertThat(changeables.stream().map(part -> new Holder(Map.of("key", List.of(Optional.of(part))))))
                .noneMatch(Immutability::ofArgument)
                .noneMatch(Immutability::ofDecoded);
    }

    @Test
    void aViewProtectsOnlyACollectionThatNobodyElseHolds() throws Exception {
        Holder view = new Holder(Collections.unmodifiableList(new ArrayList<>()));

        assertThat(Immutability.ofArgument(view)).isFalse();
        assertThat(Immutability.ofDecoded(trip(view))).isTrue();
        assertThat(Immutability.ofDecoded(trip(new Holder(new ArrayList<>())))).isFalse();
    }

    @Test
    void tooMuchToLookAtCountsAsChangeable() {
        Object wide = "leaf";
        Object deep = "leaf";
        for (int i = 0; i < 100_000; i++) {
            wide = i < 60 ? List.of(wide, wide) : wide;
            deep = new Holder(deep);
        }

        assertThat(Immutability.ofDecoded(wide)).isFalse();
        assertThat(Immutability.ofArgument(deep)).isFalse();
    }
}

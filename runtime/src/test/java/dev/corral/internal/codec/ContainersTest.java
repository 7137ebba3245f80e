package dev.corral.internal.codec;

import static dev.corral.internal.codec.Trips.refusal;
import static dev.corral.internal.codec.Trips.trip;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.corral.internal.codec.Trips.Of;
import java.time.DayOfWeek;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.util.LinkedCaseInsensitiveMap;
import org.springframework.util.LinkedMultiValueMap;
import org.springframework.util.MultiValueMap;

@SuppressWarnings("JdkObsolete")
class ContainersTest {
    private static final Of<Collection<String>> COLLECTION = new Of<>() {};
    private static final Of<Map<String, Object>> MAP = new Of<>() {};

    static Stream<Collection<String>> collections() {
        return Stream.of(
                List.of(),
                List.of("b", "a", "c").subList(0, 2),
                Stream.of("b", null).toList(),
                Set.of(),
                Set.of("b", "a", "c"),
                Collections.emptyList(),
                Collections.emptySet(),
                Collections.singleton("a"),
                Collections.singletonList(null),
                Collections.nCopies(2, "a"),
                Collections.emptyNavigableSet(),
                Collections.unmodifiableSortedSet(new TreeSet<>(Set.of("b", "a"))),
                Collections.synchronizedList(new ArrayList<>(List.of("a"))),
                new ArrayList<>(List.of("b", "a")),
                new TreeSet<>(Comparator.<String>naturalOrder()));
    }

    @ParameterizedTest
    @MethodSource("collections")
    void aCollectionKeepsItsOrderAndWhetherItCanBeChanged(Collection<String> collection) throws Exception {
        Collection<String> back = trip(COLLECTION, collection);

        assertThat(back).isEqualTo(collection).containsExactlyElementsOf(collection);
        assertThat(catchThrowable(() -> back.add("z")) == null)
                .isEqualTo(catchThrowable(() -> collection.add("z")) == null);
    }

    static Stream<Map<String, Object>> maps() {
        return Stream.of(
                Map.of(),
                Map.of("b", 1L, "a", 2, "c", 3f),
                Collections.emptyMap(),
                Collections.singletonMap(null, null),
                Collections.unmodifiableSortedMap(new TreeMap<>(Map.of("a", 1))),
                new ConcurrentHashMap<>(Map.of("b", 1L, "a", 2)),
                new HashMap<>(Map.of("b", 1L, "a", 2)));
    }

    @ParameterizedTest
    @MethodSource("maps")
    void aMapKeepsItsOrderAndWhetherItCanBeChanged(Map<String, Object> map) throws Exception {
        Map<String, Object> back = trip(MAP, map);

        assertThat(back).isEqualTo(map).hasToString(map.toString());
        assertThat(catchThrowable(() -> back.put("z", 1)) == null)
                .isEqualTo(catchThrowable(() -> map.put("z", 1)) == null);
    }

    @Test
    void theEmptyListCanStillBeSorted() throws Exception {
        List<String> back = trip(new Of<List<String>>() {}, Collections.emptyList());

        assertThat(catchThrowable(() -> Collections.sort(back))).isNull();
    }

    @Test
    void containersKeepTheirBehaviourInAGeneralSlot() throws Exception {
        Map<String, Object> row = new LinkedCaseInsensitiveMap<>();
        row.put("ID", 1L);

        assertThat(trip(MAP, row).get("id")).isEqualTo(1L);
        assertThat(trip(new Of<LinkedCaseInsensitiveMap<Object>>() {}.getType(), row))
                .isEqualTo(row);
        assertThat(trip(MAP, new TreeMap<>())).isInstanceOf(TreeMap.class);
        assertThat(trip(new Of<Set<DayOfWeek>>() {}, EnumSet.noneOf(DayOfWeek.class)))
                .isInstanceOf(EnumSet.class);
    }

    @Test
    void containersComeBackAsTheirSlotDemands() throws Exception {
        Map<Long, Long> entries = Map.of(1L, 2L);
        LinkedMultiValueMap<String, Long> multi = new LinkedMultiValueMap<>(Map.of("a", List.of(1L)));

        assertThat(trip(new Of<ConcurrentMap<Long, Long>>() {}, new ConcurrentHashMap<>(entries)))
                .isEqualTo(entries);
        assertThat(trip(new Of<Hashtable<Long, Long>>() {}, new Hashtable<>(entries)))
                .isEqualTo(entries);
        assertThat(trip(new Of<Iterable<Long>>() {}, entries.values())).containsExactly(2L);
        assertThat(trip(new Of<>() {}, multi)).isEqualTo(multi);
    }

    @SuppressWarnings({"serial", "unused"})
    static class Paged extends ArrayList<String> {
        long total;
    }

    @Test
    void containersThatAreMoreThanTheirElementsAreRefused() {
        assertThat(refusal(COLLECTION, new TreeSet<>(String.CASE_INSENSITIVE_ORDER)))
                .contains("comparator");
        assertThat(refusal(MAP, new TreeMap<String, Object>().descendingMap())).contains("comparator");
        assertThat(refusal(MAP, new IdentityHashMap<>())).contains("more than its elements");
        assertThat(refusal(COLLECTION, new ArrayBlockingQueue<>(1))).contains("more than its elements");
        assertThat(refusal(COLLECTION, new Paged())).contains("more than its elements");
        assertThat(refusal(new Of<Iterable<String>>() {}, (Iterable<String>) Collections::emptyIterator))
                .contains("more than its elements");
    }

    @Test
    void aWrapperDoesNotHideAComparatorOrIgnoredCase() throws Exception {
        TreeMap<String, Object> tree = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        Map<String, Object> row = new LinkedCaseInsensitiveMap<>();
        row.put("Id", 1L);

        assertThat(refusal(MAP, Collections.synchronizedMap(tree))).contains("comparator");
        assertThat(refusal(MAP, Collections.unmodifiableMap(Collections.synchronizedMap(tree))))
                .contains("comparator");
        assertThat(refusal(COLLECTION, Collections.unmodifiableSet(tree.keySet())))
                .contains("comparator");
        assertThat(refusal(MAP, Collections.unmodifiableMap(row))).contains("ignores case");
        for (Map<String, Object> plain : List.<Map<String, Object>>of(
                new TreeMap<>(Map.of("a", 1, "A", 2)), new HashMap<>(Map.of("a", 1, "A", 2)))) {
            assertThat(trip(MAP, Collections.unmodifiableMap(plain))).isEqualTo(plain);
        }
    }

    @SuppressWarnings("serial")
    static class Defaulting extends HashMap<String, Object> {
        @Override
        public Object get(Object key) {
            return 0;
        }
    }

    @SuppressWarnings("serial")
    static class Named extends HashMap<String, Object> {
        Object name() {
            return get("name");
        }
    }

    @Test
    void aSubclassIsRefusedOnlyWhenItOverridesAMethod() throws Exception {
        Named named = new Named();
        named.put("name", "tea");

        assertThat(refusal(MAP, new Defaulting())).contains("more than its elements");
        assertThat(trip(MAP, named)).containsEntry("name", named.name());
    }

    @Test
    void aMultiValueMapComesBackFromItsInterface() throws Exception {
        MultiValueMap<String, Long> multi = new LinkedMultiValueMap<>(Map.of("a", List.of(1L, 2L)));

        assertThat(trip(new Of<MultiValueMap<String, Long>>() {}, multi)).isEqualTo(multi);
    }
}

package dev.corral.internal.codec;

import static dev.corral.internal.codec.Trips.trip;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Date;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.UUID;
import java.util.Vector;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.core.ResolvableType;
import org.springframework.data.domain.Page;
import org.springframework.data.domain.Slice;

class RoundTripPropertiesTest {
    private static final int SEEDS = 200;

    record Primitives(boolean z, byte b, short s, char c, int i, long l, float f, double d) {}

    record Pair<A, B>(A first, List<B> rest) {}

    sealed interface Expression {
        record Literal(BigDecimal value) implements Expression {}

        record Sum(List<Expression> terms) implements Expression {}

        enum Constant implements Expression {
            PI,
            E {}
        }
    }

    @SuppressWarnings({"unused", "NonApiType"})
    interface WithEquals {
        Primitives primitives();

        Pair<Long, Pair<Date, Optional<Optional<Character>>>> generics();

        List<Expression> hierarchy();

        List<Object> openList();

        Map<String, Object> openMap();

        Map<Primitives, Set<UUID>> recordKeys();

        Map<List<Long>, Map<LocalDate, Float>> listKeys();

        Map.Entry<Short, ZonedDateTime> entry();

        Page<Primitives> page();

        Slice<String> slice();

        Collection<String> collection();

        ArrayList<Long> arrayList();

        Vector<Long> vector();

        CopyOnWriteArrayList<Long> copyOnWriteList();

        CopyOnWriteArraySet<Long> copyOnWriteSet();

        HashSet<Double> hashSet();

        SortedSet<String> sortedSet();

        ConcurrentSkipListSet<Long> skipListSet();

        EnumSet<DayOfWeek> enumSet();

        Queue<Long> queue();

        Deque<Long> deque();

        HashMap<Long, String> hashMap();

        TreeMap<Long, String> treeMap();

        NavigableMap<BigDecimal, String> navigableMap();

        ConcurrentSkipListMap<Long, String> skipListMap();

        EnumMap<DayOfWeek, Long> enumMap();

        boolean[] booleans();

        byte[] bytes();

        short[] shorts();

        char[] chars();

        int[][] ints();

        long[] longs();

        float[] floats();

        double[] doubles();

        Object[] row();

        List<String>[] lists();
    }

    @SuppressWarnings("unused")
    interface WithoutEquals {
        ArrayDeque<String> arrayDeque();

        PriorityQueue<Long> priorityQueue();

        AtomicInteger atomicInteger();

        AtomicLong atomicLong();

        AtomicBoolean atomicBoolean();
    }

    static Stream<Type> withEquals() {
        return Stream.concat(new RandomValues(0).scalarTypes().stream(), returnTypesOf(WithEquals.class));
    }

    static Stream<Type> withoutEquals() {
        return returnTypesOf(WithoutEquals.class);
    }

    @ParameterizedTest
    @MethodSource("withEquals")
    void generatedValuesComeBackEqual(Type type) throws Exception {
        for (int seed = 0; seed < SEEDS; seed++) {
            Object value = new RandomValues(seed).of(ResolvableType.forType(type), 0);
            Object back = trip(type, value);
            assertThat(back).as("seed %d", seed).isEqualTo(value);
            assertThat(inOrder(back)).as("seed %d", seed).isEqualTo(inOrder(value));
        }
    }

    @ParameterizedTest
    @MethodSource("withoutEquals")
    void generatedValuesThatLackEqualsComeBackAlike(Type type) throws Exception {
        for (int seed = 0; seed < SEEDS; seed++) {
            Object value = new RandomValues(seed).of(ResolvableType.forType(type), 0);
            assertThat(trip(type, value))
                    .as("seed %d", seed)
                    .hasSameClassAs(value)
                    .hasToString(value.toString());
        }
    }

    @Test
    void anyCharacterSurvivesAtAnyPlaceInLongText() throws Exception {
        List<String> odd = new ArrayList<>(List.of("\u20ac", "\ud83d", "\ude00", "\ud83d\ude00"));
        IntStream.range(0, 0x110).forEach(character -> odd.add(Character.toString(character)));
        for (String character : odd) {
            for (int place = 0; place <= 20; place++) {
                String text = "a".repeat(place) + character + "b".repeat(20 - place);
                assertThat(trip(text)).isEqualTo(text);
            }
        }
    }

    /** Shows what equals ignores: the order of sets and maps, and which kind of Date it is. */
    private static String inOrder(Object value) {
        return Arrays.deepToString(new Object[] {value instanceof Slice<?> slice ? slice.getContent() : value});
    }

    private static Stream<Type> returnTypesOf(Class<?> methods) {
        return Stream.of(methods.getDeclaredMethods()).map(Method::getGenericReturnType);
    }
}

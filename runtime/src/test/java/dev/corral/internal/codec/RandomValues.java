package dev.corral.internal.codec;

import static java.util.Map.entry;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Currency;
import java.util.Date;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.beans.BeanUtils;
import org.springframework.core.CollectionFactory;
import org.springframework.core.ResolvableType;
import org.springframework.data.domain.Page;
import org.springframework.data.domain.PageImpl;
import org.springframework.data.domain.PageRequest;
import org.springframework.data.domain.Pageable;
import org.springframework.data.domain.Slice;
import org.springframework.data.domain.SliceImpl;
import org.springframework.data.domain.Sort;
import org.springframework.util.ClassUtils;

/** Seeded values of any supported type, with a liking for the edges. */
@SuppressWarnings({"JavaUtilDate", "JdkObsolete", "unchecked"})
final class RandomValues {
    private static final List<String> ZONES =
            ZoneId.getAvailableZoneIds().stream().sorted().toList();
    private static final List<Locale> LOCALES = Stream.concat(
                    Stream.of(Locale.getAvailableLocales()),
                    Stream.of(new Locale("en_US"), new Locale("de", "", "x y")))
            .sorted(Comparator.comparing(Locale::toString))
            .toList();

    private final Random random;
    private final Map<Class<?>, Supplier<?>> scalars;
    private final List<Class<?>> scalarTypes;

    RandomValues(long seed) {
        random = new Random(seed);
        scalars = Map.ofEntries(
                entry(String.class, this::string),
                entry(Boolean.class, random::nextBoolean),
                entry(Byte.class, () -> (byte) number()),
                entry(Short.class, () -> (short) number()),
                entry(Character.class, () -> (char) number()),
                entry(Integer.class, () -> (int) number()),
                entry(Long.class, this::number),
                entry(Float.class, () -> pick((float) real(), Float.intBitsToFloat(random.nextInt()))),
                entry(Double.class, this::real),
                entry(BigInteger.class, this::bigInteger),
                entry(BigDecimal.class, () -> new BigDecimal(bigInteger(), pick(0, 2, -3, 9_999, (int) number()))),
                entry(UUID.class, () -> new UUID(number(), number())),
                entry(Locale.class, () -> LOCALES.get(random.nextInt(LOCALES.size()))),
                entry(Currency.class, () -> Currency.getInstance(pick("EUR", "JPY", "XXX"))),
                entry(URI.class, () -> URI.create(pick("", "a/../b?c=%20#d", "urn:isbn:" + number()))),
                entry(OptionalInt.class, () -> pick(OptionalInt.empty(), OptionalInt.of((int) number()))),
                entry(OptionalLong.class, () -> pick(OptionalLong.empty(), OptionalLong.of(number()))),
                entry(OptionalDouble.class, () -> pick(OptionalDouble.empty(), OptionalDouble.of(real()))),
                entry(Instant.class, () -> pick(Instant.MIN, Instant.MAX, instant())),
                entry(LocalDate.class, () -> dateTime().toLocalDate()),
                entry(LocalTime.class, () -> dateTime().toLocalTime()),
                entry(LocalDateTime.class, this::dateTime),
                entry(OffsetTime.class, () -> dateTime().toLocalTime().atOffset(offset())),
                entry(OffsetDateTime.class, () -> dateTime().atOffset(offset())),
                entry(
                        ZonedDateTime.class,
                        () -> pick(instant().atZone(zone()), dateTime().atZone(offset()))),
                entry(Duration.class, () -> Duration.ofSeconds(number(), random.nextInt(1_000_000_000))),
                entry(Period.class, () -> Period.of((int) number(), (int) number(), (int) number())),
                entry(Year.class, () -> Year.from(dateTime())),
                entry(YearMonth.class, () -> YearMonth.from(dateTime())),
                entry(MonthDay.class, () -> MonthDay.from(dateTime())),
                entry(ZoneOffset.class, this::offset),
                entry(ZoneId.class, this::zone),
                entry(Date.class, () -> pick(Date.from(instant()), Timestamp.from(instant()), new Time(number()))),
                entry(java.sql.Date.class, () -> new java.sql.Date(instant().toEpochMilli())),
                entry(Time.class, () -> new Time(instant().toEpochMilli())),
                entry(Timestamp.class, () -> Timestamp.from(instant())));
        scalarTypes = scalars.keySet().stream()
                .sorted(Comparator.comparing(Class::getName))
                .toList();
    }

    List<Class<?>> scalarTypes() {
        return scalarTypes;
    }

    Object of(ResolvableType type, int depth) {
        Class<?> raw = ClassUtils.resolvePrimitiveIfNecessary(type.toClass());
        if (scalars.containsKey(raw)) {
            return scalars.get(raw).get();
        }
        if (raw == Object.class) {
            Class<?> scalar = scalarTypes.get(random.nextInt(scalarTypes.size()));
            return of(ResolvableType.forClass(pick(scalar, scalar, List.class, Set.class, Map.class)), depth);
        }
        if (raw.isEnum()) {
            return pick(raw.getEnumConstants());
        }
        if (raw.isSealed() && raw.isInterface()) {
            return of(ResolvableType.forClass(pick(raw.getPermittedSubclasses())), depth);
        }
        if (raw.isRecord()) {
            Constructor<?> canonical = raw.getDeclaredConstructors()[0];
            Object[] components = Stream.of(raw.getRecordComponents())
                    .map(part -> member(ResolvableType.forType(part.getGenericType(), type), depth))
                    .toArray();
            return BeanUtils.instantiateClass(canonical, components);
        }
        if (raw.isArray()) {
            Object array = Array.newInstance(raw.getComponentType(), size(depth));
            IntStream.range(0, Array.getLength(array))
                    .forEach(i -> Array.set(array, i, member(type.getComponentType(), depth)));
            return array;
        }
        return library(raw, type, depth);
    }

    private Object library(Class<?> raw, ResolvableType type, int depth) {
        if (raw == Optional.class) {
            return Optional.ofNullable(member(type.getGeneric(0), depth));
        }
        if (Number.class.isAssignableFrom(raw) || raw == AtomicBoolean.class) {
            return Stream.of(
                            new AtomicLong(number()),
                            new AtomicInteger((int) number()),
                            new AtomicBoolean(random.nextBoolean()))
                    .filter(raw::isInstance)
                    .findFirst()
                    .orElseThrow();
        }
        if (raw == Map.Entry.class) {
            return entry(of(type.getGeneric(0), depth), of(type.getGeneric(1), depth));
        }
        if (Slice.class.isAssignableFrom(raw)) {
            List<Object> content = members(type.getGeneric(0), depth, true);
            Pageable pageable =
                    pick(Pageable.unpaged(), Pageable.unpaged(sort()), PageRequest.of(random.nextInt(5), 5, sort()));
            return raw == Page.class || random.nextBoolean()
                    ? new PageImpl<>(content, pageable, random.nextInt(40))
                    : new SliceImpl<>(content, pageable, random.nextBoolean());
        }
        return Map.class.isAssignableFrom(raw) ? map(raw, type.asMap(), depth) : collection(raw, type, depth);
    }

    private Object collection(Class<?> raw, ResolvableType type, int depth) {
        boolean general = raw == List.class || raw == Set.class;
        List<Object> members = members(type.getGeneric(0), depth, general);
        if (raw == List.class) {
            return pick(
                    members,
                    new LinkedList<>(members),
                    Arrays.asList(members.toArray()),
                    members.stream().toList());
        }
        if (raw == Set.class) {
            return pick(new HashSet<>(members), Collections.unmodifiableSet(new LinkedHashSet<>(members)));
        }
        Collection<Object> collection = raw.isInterface() && raw.isAssignableFrom(LinkedList.class)
                ? new LinkedList<>()
                : CollectionFactory.createCollection(raw, type.resolveGeneric(0), 4);
        collection.addAll(members);
        return collection;
    }

    private Object map(Class<?> raw, ResolvableType type, int depth) {
        boolean general = raw == Map.class;
        Map<Object, Object> map =
                general ? new HashMap<>() : CollectionFactory.createMap(raw, type.resolveGeneric(0), 4);
        for (Object key : members(type.getGeneric(0), depth, general)) {
            map.put(key, general ? member(type.getGeneric(1), depth) : of(type.getGeneric(1), depth + 1));
        }
        return general && random.nextBoolean() ? Collections.unmodifiableMap(map) : map;
    }

    private List<Object> members(ResolvableType type, int depth, boolean nullable) {
        List<Object> members = new ArrayList<>();
        for (int left = size(depth); left > 0; left--) {
            members.add(nullable ? member(type, depth) : of(type, depth + 1));
        }
        return members;
    }

    private Object member(ResolvableType type, int depth) {
        return !type.toClass().isPrimitive() && (depth > 6 || random.nextInt(8) == 0) ? null : of(type, depth + 1);
    }

    private int size(int depth) {
        return depth > 3 ? 0 : random.nextInt(5);
    }

    private Sort sort() {
        return Sort.by(Stream.generate(() -> new Sort.Order(
                        pick(Sort.Direction.values()),
                        "p" + string(),
                        random.nextBoolean(),
                        pick(Sort.NullHandling.values())))
                .limit(random.nextInt(3))
                .toList());
    }

    private long number() {
        long small = random.nextLong(-150, 150);
        return pick(small, random.nextLong(), Long.MIN_VALUE, Long.MAX_VALUE, 1L << 31, (1L << 31) - 1);
    }

    private double real() {
        double any = Double.longBitsToDouble(random.nextLong());
        return pick(any, any, random.nextDouble(), -0.0, 1.0, Double.NaN, Double.NEGATIVE_INFINITY, Double.MIN_VALUE);
    }

    private BigInteger bigInteger() {
        return new BigInteger(pick(0, 10, 64, 5_000), random).multiply(BigInteger.valueOf(pick(-1, 1, 1_000)));
    }

    private String string() {
        StringBuilder text = new StringBuilder();
        for (int left = random.nextInt(8); left > 0; left--) {
            text.append(
                    pick("a", "null", "\"", "\\", "\0", "\n", "é", "\ud83d", "\ude00", "" + (char) random.nextInt()));
        }
        return text.toString();
    }

    private Instant instant() {
        return Instant.ofEpochSecond(random.nextInt() * 3L, random.nextInt(1_000_000_000));
    }

    private LocalDateTime dateTime() {
        LocalDateTime usual = LocalDateTime.ofInstant(instant(), ZoneOffset.UTC);
        return pick(usual, usual, LocalDateTime.MIN, LocalDateTime.MAX);
    }

    private ZoneOffset offset() {
        return ZoneOffset.ofTotalSeconds(random.nextInt(-64_800, 64_801));
    }

    private ZoneId zone() {
        return pick(offset(), ZoneId.ofOffset("UTC", offset()), ZoneId.of(ZONES.get(random.nextInt(ZONES.size()))));
    }

    @SafeVarargs
    private <T> T pick(T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}

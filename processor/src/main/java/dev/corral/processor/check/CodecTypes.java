package dev.corral.processor.check;

import java.util.Collections;
import java.util.HashSet;
import java.util.Set;

/**
 * The types that the runtime's codec knows by name, as docs/values.md lists them.
 * Only their type arguments need a check.
 */
final class CodecTypes {
    private static final Set<String> NAMES = union(
            in(
                    "java.lang",
                    "Boolean Byte Short Integer Long Float Double Character String Iterable Object Number Comparable CharSequence"),
            in("java.io", "Serializable"),
            in("java.math", "BigDecimal BigInteger"),
            in("java.net", "URI"),
            in("java.sql", "Date Time Timestamp"),
            in("java.time", "Instant LocalDate LocalTime LocalDateTime OffsetTime OffsetDateTime ZonedDateTime"),
            in("java.time", "Duration Period Year YearMonth MonthDay ZoneId ZoneOffset"),
            in("java.util", "UUID Locale Currency Date Optional OptionalInt OptionalLong OptionalDouble Map.Entry"),
            in("java.util", "Collection List Set SortedSet NavigableSet Queue Deque ArrayList LinkedList Vector"),
            in("java.util", "HashSet LinkedHashSet TreeSet EnumSet ArrayDeque PriorityQueue"),
            in("java.util", "Map SortedMap NavigableMap HashMap LinkedHashMap TreeMap EnumMap Hashtable"),
            in("java.util.concurrent", "CopyOnWriteArrayList CopyOnWriteArraySet ConcurrentSkipListSet"),
            in("java.util.concurrent", "ConcurrentMap ConcurrentNavigableMap ConcurrentHashMap ConcurrentSkipListMap"),
            in("java.util.concurrent.atomic", "AtomicBoolean AtomicInteger AtomicLong"),
            in("org.springframework.util", "LinkedCaseInsensitiveMap MultiValueMap"),
            in(
                    "org.springframework.data.domain",
                    "Page PageImpl Slice SliceImpl Pageable PageRequest Sort Sort.Order"));

    private CodecTypes() {}

    static boolean has(String qualifiedName) {
        return NAMES.contains(qualifiedName);
    }

    private static String[] in(String packageName, String simpleNames) {
        return (packageName + "." + simpleNames.replace(" ", " " + packageName + ".")).split(" ", -1);
    }

    private static Set<String> union(String[]... groups) {
        Set<String> names = new HashSet<>();
        for (String[] group : groups) {
            Collections.addAll(names, group);
        }
        return names;
    }
}

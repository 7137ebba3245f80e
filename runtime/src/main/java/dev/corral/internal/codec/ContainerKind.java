package dev.corral.internal.codec;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.LinkedCaseInsensitiveMap;

/**
 * The classes that collections and maps come back as. The first that suits both the value and its slot is taken, so
 * those that keep the order stand first. The order is part of the stored format.
 */
enum ContainerKind {
    LINKED_LIST(LinkedList.class),
    LIST(List.class, ArrayList.class),
    ENUM_SET(EnumSet.class),
    SORTED_SET(SortedSet.class, TreeSet.class),
    SET(Set.class, LinkedHashSet.class),
    ENUM_MAP(EnumMap.class),
    CASE_INSENSITIVE_MAP(LinkedCaseInsensitiveMap.class),
    SORTED_MAP(SortedMap.class, TreeMap.class),
    MAP(Map.class, LinkedHashMap.class),
    ARRAY_DEQUE(ArrayDeque.class),
    PRIORITY_QUEUE(PriorityQueue.class),
    VECTOR(Vector.class),
    COPY_ON_WRITE_LIST(CopyOnWriteArrayList.class),
    COPY_ON_WRITE_SET(CopyOnWriteArraySet.class),
    SKIP_LIST_SET(ConcurrentSkipListSet.class),
    SKIP_LIST_MAP(ConcurrentSkipListMap.class),
    CONCURRENT_MAP(ConcurrentHashMap.class),
    HASHTABLE(Hashtable.class),
    /** Neither a list nor a set, as a map's values are. */
    BAG(Collection.class, ArrayList.class);

    private final Class<?> source;
    private final Class<?> made;

    ContainerKind(Class<?> type) {
        this(type, type);
    }

    ContainerKind(Class<?> source, Class<?> made) {
        this.source = source;
        this.made = made;
    }

    static boolean canFill(Class<?> slot) {
        return (Iterable.class.isAssignableFrom(slot) || Map.class.isAssignableFrom(slot))
                && Stream.of(values()).anyMatch(kind -> slot.isAssignableFrom(kind.made));
    }

    static @Nullable ContainerKind find(Class<?> actual, Class<?> slot, Class<?> member) {
        if (IdentityHashMap.class.isAssignableFrom(actual)) {
            return null;
        }
        for (ContainerKind kind : values()) {
            boolean applies = switch (kind) {
                case ENUM_SET, ENUM_MAP -> member.isEnum();
                case BAG -> !Queue.class.isAssignableFrom(actual);
                default -> true;
            };
            if (applies && kind.source.isAssignableFrom(actual) && slot.isAssignableFrom(kind.made)) {
                return kind;
            }
        }
        return null;
    }

    /** An empty container with room for the given number of elements or entries. */
    @SuppressWarnings({"unchecked", "rawtypes", "JdkObsolete"})
    Object create(Class member, int size) {
        int hashCapacity = size + size / 3 + 1;
        return switch (this) {
            case LINKED_LIST -> new LinkedList<>();
            case LIST, BAG -> new ArrayList<>(size);
            case ENUM_SET -> EnumSet.noneOf(member);
            case SORTED_SET -> new TreeSet<>();
            case SET -> new LinkedHashSet<>(hashCapacity);
            case ENUM_MAP -> new EnumMap<>(member);
            case CASE_INSENSITIVE_MAP -> new LinkedCaseInsensitiveMap<>(size);
            case SORTED_MAP -> new TreeMap<>();
            case MAP -> new LinkedHashMap<>(hashCapacity);
            case ARRAY_DEQUE -> new ArrayDeque<>(size);
            case PRIORITY_QUEUE -> new PriorityQueue<>();
            case VECTOR -> new Vector<>(size);
            case COPY_ON_WRITE_LIST -> new CopyOnWriteArrayList<>();
            case COPY_ON_WRITE_SET -> new CopyOnWriteArraySet<>();
            case SKIP_LIST_SET -> new ConcurrentSkipListSet<>();
            case SKIP_LIST_MAP -> new ConcurrentSkipListMap<>();
            case CONCURRENT_MAP -> new ConcurrentHashMap<>(size);
            case HASHTABLE -> new Hashtable<>(hashCapacity);
        };
    }
}

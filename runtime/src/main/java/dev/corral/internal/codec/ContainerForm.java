package dev.corral.internal.codec;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A collection as {@code [code, element...]} or a map as {@code [code, key, value...]}. The code holds the container's
 * kind and mutability.
 */
final class ContainerForm implements Form {
    private static final ContainerKind[] KINDS = ContainerKind.values();
    private static final Mutability[] MUTABILITIES = Mutability.values();

    private record Plan(int code, boolean sorted, boolean wrapper, boolean mayBeLazy) {}

    private final Class<?> slot;
    private final boolean map;
    private final Class<?> keyClass;
    private final Form keys;
    private final Form values;
    /** Bounded by the collection classes that the app has. */
    private final Map<Class<?>, Plan> plans = new ConcurrentHashMap<>();

    /** For a collection, keys and values are both its elements. */
    ContainerForm(Class<?> slot, Class<?> keyClass, Form keys, Form values) {
        this.slot = slot;
        this.map = Map.class.isAssignableFrom(slot);
        this.keyClass = keyClass;
        this.keys = keys;
        this.values = values;
    }

    @Override
    public void write(Object container, Writing out) {
        Plan plan = plans.get(container.getClass());
        if (plan == null) {
            plan = plan(container);
            plans.put(container.getClass(), plan);
        }
        if (plan.mayBeLazy()) {
            container = Entities.loadedTarget(container);
        }
        if (plan.sorted()) {
            Behaviour.requireNaturalOrder(container);
        } else if (plan.wrapper()) {
            Behaviour.requirePlainBehindWrapper(container);
        }
        out.json.writeStartArray().writeNumber(plan.code());
        if (map) {
            writeEntries((Map<?, ?>) container, out);
        } else {
            writeElements((Collection<?>) container, out);
        }
        out.json.writeEndArray();
    }

    private void writeElements(Collection<?> collection, Writing out) {
        int index = 0;
        try {
            for (Object element : collection) {
                out.value(values, element);
                index++;
            }
        } catch (RuntimeException e) {
            throw Refusal.of(e).within(collection, "[" + index + "]");
        }
    }

    /** A path gives an entry's position, because its key is part of the value. */
    private void writeEntries(Map<?, ?> entries, Writing out) {
        int written = 0;
        try {
            for (Map.Entry<?, ?> entry : entries.entrySet()) {
                out.value(keys, entry.getKey());
                written++;
                out.value(values, entry.getValue());
                written++;
            }
        } catch (RuntimeException e) {
            throw Refusal.of(e).within(entries, "[" + written / 2 + (written % 2 == 0 ? "].key" : "].value"));
        }
    }

    @SuppressWarnings("EnumOrdinal")
    private Plan plan(Object container) {
        Class<?> actual = container.getClass();
        if (!slot.isInstance(container)) {
            throw Refusal.unexpectedClass(container, slot);
        }
        ContainerKind kind = ContainerKind.find(actual, slot, keyClass);
        Mutability mutability = Mutability.of(actual);
        boolean persistent = Entities.isPersistentCollection(actual);
        if (kind == null || (mutability == Mutability.MODIFIABLE && !persistent && Behaviour.isAdded(actual))) {
            throw new Refusal(
                    actual.getName() + " is more than its elements, and the rest would be lost",
                    "copy it into an ArrayList, LinkedHashSet or LinkedHashMap");
        }
        boolean sorted = container instanceof SortedSet<?>
                || container instanceof SortedMap<?, ?>
                || container instanceof PriorityQueue<?>;
        boolean wrapper = actual.getEnclosingClass() == Collections.class
                && mutability != Mutability.TRIVIAL
                && !(container instanceof List<?>);
        return new Plan(kind.ordinal() * MUTABILITIES.length + mutability.ordinal(), sorted, wrapper, persistent);
    }

    @Override
    public Object read(Reading in) {
        in.startArray();
        int code = in.nextInt();
        ContainerKind kind = KINDS[code / MUTABILITIES.length];
        Mutability mutability = MUTABILITIES[code % MUTABILITIES.length];
        int references = in.references();
        List<@Nullable Object> members = in.rest(keys, values);
        if (mutability == Mutability.TRIVIAL) {
            Reading.require(sizeOf(members) <= 1);
            return slot.cast(Mutability.trivial(kind, members));
        }
        Object container = kind == ContainerKind.LIST ? members : kind.create(keyClass, sizeOf(members));
        if (kind != ContainerKind.LIST) {
            in.fill(references, () -> fill(container, members));
        }
        return slot.cast(mutability == Mutability.MODIFIABLE ? container : Mutability.unmodifiable(container));
    }

    private int sizeOf(List<?> members) {
        return map ? members.size() / 2 : members.size();
    }

    @SuppressWarnings("unchecked")
    private void fill(Object container, List<@Nullable Object> members) {
        if (map) {
            Map<@Nullable Object, @Nullable Object> entries = (Map<@Nullable Object, @Nullable Object>) container;
            for (int i = 0; i < members.size(); i += 2) {
                entries.put(members.get(i), members.get(i + 1));
            }
            Reading.require(entries.size() == sizeOf(members));
        } else {
            Collection<@Nullable Object> elements = (Collection<@Nullable Object>) container;
            elements.addAll(members);
            Reading.require(elements.size() == members.size());
        }
    }
}

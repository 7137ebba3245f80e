package dev.corral.internal.weave;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A map that never calls its keys' methods or keeps them alive. Unlike Caffeine's, a read writes nothing. */
final class WeakIdentityMap<V> {
    private final Map<Object, V> entries = new ConcurrentHashMap<>();
    private final ReferenceQueue<Object> collected = new ReferenceQueue<>();

    @Nullable
    V get(Object key) {
        return entries.isEmpty() ? null : entries.get(new Probe(key));
    }

    void put(Object key, V value) {
        for (Reference<?> gone = collected.poll(); gone != null; gone = collected.poll()) {
            entries.remove(gone);
        }
        entries.put(new Held(key, collected), value);
    }

    void replaceAll(UnaryOperator<V> change) {
        entries.replaceAll((key, value) -> change.apply(value));
    }

    private static final class Held extends WeakReference<Object> {
        private final int hash;

        Held(Object key, ReferenceQueue<Object> queue) {
            super(key, queue);
            this.hash = System.identityHashCode(key);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            Object key = get();
            return this == other || (key != null && other instanceof Held held && held.refersTo(key));
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }

    /** Looks a key up without making a reference that the collector would have to track. */
    private record Probe(Object key) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Held held && held.refersTo(key);
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(key);
        }
    }
}

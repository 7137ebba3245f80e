package dev.corral.tests.cache;

import dev.corral.testkit.Gate;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/** The database behind a test's cached methods. Negative ids have no row. */
final class Shelf {
    private static final AtomicLong IDS = new AtomicLong(1000);

    final List<Long> reads = new CopyOnWriteArrayList<>();
    volatile Runnable afterRead = () -> {};
    private final Map<Long, Integer> versions = new ConcurrentHashMap<>();

    /** An id that no other test uses. The next 99 are free too. */
    static long newId() {
        return IDS.addAndGet(100);
    }

    Product read(long id) {
        Product product = id < 0 ? null : new Product(id, versions.getOrDefault(id, 1));
        Runnable hook = afterRead;
        reads.add(id);
        hook.run();
        return product;
    }

    Product write(long id) {
        return new Product(id, versions.merge(id, 2, (old, ignored) -> old + 1));
    }

    /** Holds the next read, and only that one, once it has its row. */
    Gate holdNextRead() {
        return holdNextRead(() -> {});
    }

    Gate holdNextRead(Runnable thenDo) {
        Gate gate = new Gate();
        afterRead = () -> {
            afterRead = () -> {};
            gate.enter();
            thenDo.run();
        };
        return gate;
    }

    void failWith(Supplier<RuntimeException> failure) {
        afterRead = () -> {
            throw failure.get();
        };
    }
}

package dev.corral.internal.cache;

import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** A load in this JVM, which other callers here can wait for directly. */
final class Load {
    /** What the waiters do next. */
    sealed interface Outcome {}

    /** Decode this, each its own copy. */
    record Shared(Payload payload) implements Outcome {}

    record Threw(Throwable failure) implements Outcome {}

    enum Nothing implements Outcome {
        /** The result cannot be copied, so each waiter runs the method itself. */
        RUN_ALONE,
        /** The loader gave up for reasons of its own, so another takes over. */
        TRY_AGAIN
    }

    final CompletableFuture<Outcome> outcome = new CompletableFuture<>();
    private final Map<Object, Load> registry;
    private final Object id;

    /** Its id is its lease, or in an outage an {@link Outages.Id}. */
    Load(Map<Object, Load> registry, Object id) {
        this.registry = registry;
        this.id = id;
    }

    /** The first outcome counts. */
    void end(Outcome first) {
        registry.remove(id, this);
        outcome.complete(first);
    }
}

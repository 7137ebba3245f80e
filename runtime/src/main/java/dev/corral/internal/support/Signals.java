package dev.corral.internal.support;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/**
 * Hands out the messages of a store's one channel. They are hints: any may be lost, so every waiter also polls. A
 * message is one character of topic, then text.
 */
public final class Signals {
    /** The topic that wakes those who watch the key that follows. */
    private static final char WAKE = 'w';

    private final Map<String, Watch> watches = new ConcurrentHashMap<>();
    private final Map<Character, Consumer<String>> listeners = new ConcurrentHashMap<>();
    private final AtomicInteger subscriptions = new AtomicInteger();
    private volatile int subscription;

    /** Watches for the key's next wake-up. Call this before looking at the key, and close the watch afterwards. */
    public Watch watch(String key) {
        return watches.compute(key, (k, shared) -> {
            Watch watch = shared == null ? new Watch(k) : shared;
            watch.watchers++;
            return watch;
        });
    }

    /** Sets the one listener of a topic. It must not block. */
    public void listen(char topic, Consumer<String> listener) {
        listeners.put(topic, listener);
    }

    /** Zero while messages are being missed; otherwise a number that changes after every such gap. */
    public int subscription() {
        return subscription;
    }

    /** For the store: a message arrived. */
    public void deliver(String message) {
        if (message.isEmpty()) {
            return;
        }
        Consumer<String> listener = message.charAt(0) == WAKE ? this::wake : listeners.get(message.charAt(0));
        if (listener != null) {
            listener.accept(message.substring(1));
        }
    }

    /** For the store: the subscription began or broke. */
    public void subscribed(boolean now) {
        subscription = now ? subscriptions.incrementAndGet() : 0;
        if (now) {
            watches.keySet().forEach(this::wake);
        }
    }

    /** Wakes this JVM's watchers of a key. */
    public void wake(String key) {
        Watch watch = watches.remove(key);
        if (watch != null) {
            watch.woken.complete(true);
        }
    }

    /** Shared by everyone in this JVM who waits on one key. */
    public final class Watch implements AutoCloseable {
        private final String key;
        private final CompletableFuture<Boolean> woken = new CompletableFuture<>();
        // Changed only inside the map's compute for this key.
        private int watchers;

        private Watch(String key) {
            this.key = key;
        }

        public CompletableFuture<?> woken() {
            return woken;
        }

        @Override
        public void close() {
            watches.computeIfPresent(key, (k, current) -> current == this && --watchers == 0 ? null : current);
        }
    }
}

package dev.corral.internal.cache;

import com.github.benmanes.caffeine.cache.Caffeine;
import dev.corral.internal.call.Services;
import dev.corral.internal.codec.Immutability;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Copies of entries in this JVM. A copy is served until the cache's {@code local} time has passed since the read that
 * confirmed it was sent, so no lost message or dead connection can keep it alive for longer.
 */
final class LocalTier {
    private static final int BYTES_PER_COPY = 400;
    private static final int BYTES_PER_KEY = 64;
    /** What a decoded object may take on the heap for each byte of its JSON. */
    private static final int DECODED_FACTOR = 6;

    private final com.github.benmanes.caffeine.cache.Cache<Slot, Copy> copies;
    private final CacheStore store;
    private final Generations generations;
    private final PendingEvicts pending;

    LocalTier(Services services, CacheStore store, Generations generations, PendingEvicts pending) {
        this.store = store;
        this.generations = generations;
        this.pending = pending;
        this.copies = Caffeine.newBuilder()
                .maximumWeight(services.settings().bytes("local.max-size", "64MB"))
                .<Slot, Copy>weigher((slot, copy) -> copy.weight)
                .executor(Runnable::run)
                .build();
        services.metrics().gauge("corral.cache.local.size", () ->
                (double) copies.policy().eviction().orElseThrow().weightedSize().orElse(0));
    }

    /** The slot's copy, if it may be served at this {@link System#nanoTime}. */
    @Nullable
    Copy find(Slot slot, long now) {
        Copy copy = copies.getIfPresent(slot);
        if (copy == null || now - copy.servedUntilNanos >= 0 || !copy.mark.trusted()) {
            return null;
        }
        if (now - copy.confirmAtNanos >= 0 && !copy.confirming.get() && !copy.confirming.getAndSet(true)) {
            confirm(slot, copy);
        }
        return copy;
    }

    /**
     * Keeps a copy of what was just read or stored.
     *
     * @param mark made before the command that confirmed it was sent
     * @param decoded the entry's value if the codec made it, and so nobody else can reach its insides
     */
    void keep(Slot slot, Generations.Mark mark, Entry entry, @Nullable Object decoded) {
        boolean shared = decoded != null && Immutability.ofDecoded(decoded);
        if (mark.trusted() && !pending.covers(slot)) {
            copies.put(slot, new Copy(slot, mark, entry, shared ? decoded : null, decoded != null));
        }
    }

    /** Reads a busy key again before its copy runs out. Confirmations merge into one command, like all reads. */
    @SuppressWarnings("FutureReturnValueIgnored") // After a failure the copy simply runs out.
    private void confirm(Slot slot, Copy copy) {
        Generations.Mark mark = generations.mark(slot);
        store.read(slot).thenAccept(entry -> {
            if (entry == null || !entry.fresh() || pending.covers(slot)) {
                copies.asMap().remove(slot, copy);
            } else {
                boolean same = Arrays.equals(
                        entry.bytes(),
                        entry.offset(),
                        entry.offset() + entry.length(),
                        copy.entry.bytes(),
                        copy.entry.offset(),
                        copy.entry.offset() + copy.entry.length());
                copies.asMap()
                        .replace(
                                slot,
                                copy,
                                new Copy(slot, mark, entry, same ? copy.shared : null, same && copy.judged));
            }
        });
    }

    /** Shares the first value decoded from a copy, if nobody can change it. */
    void offer(Slot slot, Copy copy, @Nullable Object decoded) {
        if (!copy.judged && decoded != null) {
            copies.asMap()
                    .replace(
                            slot,
                            copy,
                            new Copy(
                                    slot,
                                    copy.mark,
                                    copy.entry,
                                    Immutability.ofDecoded(decoded) ? decoded : null,
                                    true));
        }
    }

    static final class Copy {
        final Entry entry;
        /** The value itself when it is deeply immutable; otherwise each caller decodes its own. */
        final @Nullable Object shared;

        private final boolean judged;
        private final Generations.Mark mark;
        private final long servedUntilNanos;
        private final long confirmAtNanos;
        private final AtomicBoolean confirming = new AtomicBoolean();
        private final int weight;

        private Copy(Slot slot, Generations.Mark mark, Entry entry, @Nullable Object shared, boolean judged) {
            this.entry = entry;
            this.shared = shared;
            this.judged = judged;
            this.mark = mark;
            this.servedUntilNanos = mark.nanos + Math.min(slot.cache.localNanos, entry.freshMicros() * 1000);
            this.confirmAtNanos = mark.nanos + slot.cache.localNanos / 3 * 2;
            long bytes = (long) BYTES_PER_COPY + entry.bytes().length;
            for (String key : slot.keys()) {
                bytes += BYTES_PER_KEY + 2L * key.length();
            }
            if (shared != null) {
                bytes += (long) DECODED_FACTOR
                        * slot.cache.codec.jsonLength(entry.bytes(), entry.offset(), entry.length());
            }
            this.weight = (int) Math.min(bytes + 2L * slot.textLength(), Integer.MAX_VALUE);
        }

        long freshMicros(long now) {
            return entry.freshMicros() - (now - mark.nanos) / 1000;
        }
    }
}

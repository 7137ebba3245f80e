package dev.corral.internal.cache;

import dev.corral.internal.cache.Want.Stage;
import dev.corral.internal.call.Call;
import dev.corral.internal.call.Flow;
import dev.corral.keys.CacheRef;
import dev.corral.keys.TagRef;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The cache operations of the {@code Corral} bean. */
public final class CacheByHand {
    private static final Origin SUPPLIER =
            (call, wants) -> call.proceed().then(value -> Flow.of(Origin.Loaded.one(value)));

    private final Parts parts;
    private final Catalogue catalogue;
    private final Map<String, Reader> readers = new ConcurrentHashMap<>();

    CacheByHand(Parts parts, Catalogue catalogue) {
        this.parts = parts;
        this.catalogue = catalogue;
    }

    @SuppressWarnings("unchecked") // The generated key carries the type that the cache decodes.
    public <V> @Nullable V get(CacheRef<V> entry, Supplier<? extends @Nullable V> loader) {
        Call call = Call.byHand(parts.services(), arguments -> loader.get());
        Reader reader = reader(entry);
        Want want = reader.want(call, entry, null);
        if (want.stage != Stage.DONE) {
            reader.lookup(call, List.of(want), SUPPLIER).run().get();
        }
        return (V) want.value;
    }

    /** Null evicts. */
    public void put(CacheRef<?> entry, @Nullable Object value) {
        Cache cache = catalogue.of(entry.source());
        if (value == null || !entry.key().complete()) {
            evict(List.of(cache.eviction(entry)));
        } else {
            Long sinceNanos = parts.services().transactions().exposure().writeSinceNanos();
            submit(List.of(Change.writing(cache.slot(entry), value, 0, sinceNanos)));
        }
    }

    public void evictTag(TagRef tag, boolean everyTenant) {
        evict(catalogue.evictions(tag, everyTenant));
    }

    public void evictCache(String name, boolean everyTenant) {
        evict(List.of(catalogue.named(name).allEntries(everyTenant)));
    }

    public void evictAllCaches() {
        evict(catalogue.everything());
    }

    /** A loader that is given by hand belongs to its caller's thread, so it is never used for a refresh. */
    Reader reader(CacheRef<?> entry) {
        Reader known = readers.get(entry.source().name());
        if (known != null) {
            return known;
        }
        Cache cache = catalogue.of(entry.source());
        return readers.computeIfAbsent(
                cache.name, name -> new Reader(parts, cache, new EarlyRefreshes(parts, cache, 0, false), false));
    }

    private void evict(List<Eviction> evictions) {
        submit(evictions.stream().map(Change::new).toList());
    }

    private void submit(List<Change> changes) {
        parts.writes()
                .submit(
                        Call.byHand(parts.services()),
                        parts.services().transactions().current(),
                        changes)
                .get();
    }
}

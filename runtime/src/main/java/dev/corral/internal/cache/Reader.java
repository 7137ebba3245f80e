package dev.corral.internal.cache;

import dev.corral.internal.call.Call;
import dev.corral.internal.tx.Tx;
import dev.corral.keys.CacheRef;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The way into one cache, for annotated methods and the {@code Corral} bean alike. */
record Reader(Parts parts, Cache cache, EarlyRefreshes refreshes, boolean primitive) {
    /** Starts a want, and answers it at once if this JVM has a copy that the call may use. */
    Want want(Call call, CacheRef<?> entry, @Nullable Object element) {
        Want want = new Want(cache.slot(entry), element, entry.key().complete() && cache.settings.enabled());
        want.primitive = primitive;
        if (cache.localNanos > 0 && want.cacheable && !call.wantsFresh()) {
            takeLocal(want);
        }
        return want;
    }

    Lookup lookup(Call call, List<Want> wants, Origin origin) {
        return new Lookup(parts, cache, call, wants, origin, refreshes);
    }

    private void takeLocal(Want want) {
        Tx tx = parts.services().transactions().known();
        if (tx != null && (tx.holdsLock() || parts.writes().pendingIn(tx, want.slot))) {
            return;
        }
        long now = System.nanoTime();
        LocalTier.Copy copy = parts.local().find(want.slot, now);
        // A copy that is due for a refresh is passed over: the store knows whether one is running already.
        if (copy == null || refreshes.due(copy.entry, copy.freshMicros(now))) {
            return;
        }
        if (copy.shared != null) {
            want.finish(copy.shared);
        } else if (want.decode(copy.entry)) {
            parts.local().offer(want.slot, copy, want.value);
        } else {
            return;
        }
        cache.meters.localHits.run();
    }
}

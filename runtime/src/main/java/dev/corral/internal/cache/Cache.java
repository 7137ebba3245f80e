package dev.corral.internal.cache;

import dev.corral.internal.call.Services;
import dev.corral.internal.codec.CorruptValueException;
import dev.corral.internal.codec.UnstorableValueException;
import dev.corral.internal.codec.ValueCodec;
import dev.corral.internal.support.KeySpace;
import dev.corral.internal.support.QuietLog;
import dev.corral.keys.CacheRef;
import dev.corral.keys.TagRef;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the methods that share a cache name share: its keys, its value type and its numbers. */
final class Cache {
    private static final byte[] NULL = {};

    final String name;
    final CacheSettings settings;
    final CacheMeters meters;
    final OriginPermits permits;
    final MissStreak missStreak = new MissStreak();
    final ValueCodec codec;
    final long shape;
    final long localNanos;
    /** The epoch of all its entries, whatever their tenant. */
    final String epoch;

    /** Marks a call that holds one of its origin permits. No Redis key has a space before its first colon. */
    final String permitKey;

    private final KeySpace.Family entries;
    private final KeySpace.Family tenantEpochs;
    private final Epochs tagEpochs;
    private final QuietLog unstorable = new QuietLog(Cache.class);
    private final QuietLog corrupt = new QuietLog(Cache.class);
    private final QuietLog stale = new QuietLog(Cache.class);
    private final QuietLog unstored = new QuietLog(Cache.class);

    Cache(String name, CacheSettings settings, ValueCodec codec, Services services, Epochs tagEpochs, int originLimit) {
        this.name = name;
        this.settings = settings;
        this.meters = new CacheMeters(services.metrics(), name);
        this.permits = new OriginPermits(originLimit);
        this.codec = codec;
        this.shape = codec.shape() & ((1L << 48) - 1);
        this.localNanos = settings.local().toNanos();
        this.entries = services.keys().family("cache", name, settings.global());
        this.tenantEpochs = services.keys().family("epoch", name, settings.global());
        this.epoch = tenantEpochs.key(null, "");
        this.permitKey = "permit " + name;
        this.tagEpochs = tagEpochs;
    }

    /** The entry's place for this thread's tenant. */
    Slot slot(CacheRef<?> entry) {
        return new Slot(this, entries.tenant(), entry.key().text(), entry.tags());
    }

    Eviction allEntries(boolean everyTenant) {
        return Eviction.ofEpoch(everyTenant ? epoch : tenantEpochs.key(""), this);
    }

    String[] keys(@Nullable String tenant, String text, List<TagRef> tags) {
        String entry = entries.key(tenant, text);
        if (tenant == null && tags.isEmpty()) {
            return new String[] {entry, epoch};
        }
        List<String> keys = new ArrayList<>(List.of(entry, epoch));
        if (tenant != null) {
            keys.add(tenantEpochs.key(tenant, ""));
        }
        tags.forEach(tag -> tagEpochs.add(keys, tenant, tag));
        return keys.toArray(new String[0]);
    }

    /** Null, with a report, when the value would not come back equal. */
    @Nullable
    Payload encode(@Nullable Object value, long loadNanos) {
        try {
            byte[] bytes = value == null ? NULL : codec.encode(value);
            meters.valueSizes.accept(bytes.length);
            return new Payload(
                    bytes,
                    settings.freshMillis(value == null),
                    settings.staleIfError().toMillis(),
                    Math.max(1, loadNanos / 1000));
        } catch (UnstorableValueException e) {
            meters.unstorable.run();
            unstorable.warn("Cache '{}' returned a value without storing it: {}", name, String.valueOf(e.getMessage()));
            return null;
        }
    }

    boolean stillEncodesAs(@Nullable Object value, Payload earlier) {
        try {
            return value == null || Arrays.equals(codec.encode(value), earlier.bytes());
        } catch (UnstorableValueException changed) {
            return false;
        }
    }

    void servedStale(Throwable failure) {
        meters.staleHits.run();
        stale.warn("Cache '{}' served a stale value because its method failed", name, failure);
    }

    void unaskedKeys() {
        unstorable.warn(
                "A bulk method of cache '{}' returned keys that it was not asked for, so its absent ids are not cached",
                name);
    }

    void notStored(Throwable failure) {
        unstored.warn("Cache '{}' could not store a value: {}", name, failure.toString());
    }

    @Nullable
    Object decode(byte[] bytes, int offset, int length) throws CorruptValueException {
        try {
            return length == 0 ? null : codec.decode(bytes, offset, length);
        } catch (CorruptValueException e) {
            meters.corrupt.run();
            corrupt.warn("Cache '{}' treats an unreadable entry as a miss: {}", name, String.valueOf(e.getMessage()));
            throw e;
        }
    }

    /** Takes every entry when it cannot be known which one is meant. */
    Eviction eviction(CacheRef<?> entry) {
        return entry.key().unread() ? allEntries(false) : Eviction.ofEntry(slot(entry));
    }
}

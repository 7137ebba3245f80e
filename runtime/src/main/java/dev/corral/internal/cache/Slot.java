package dev.corral.internal.cache;

import dev.corral.keys.TagRef;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where one value lives. Its Redis keys are spelled only when needed, since a local hit needs none. */
public final class Slot {
    final Cache cache;
    private final @Nullable String tenant;
    private final String text;
    private final List<TagRef> tags;
    private volatile String @Nullable [] keys;

    Slot(Cache cache, @Nullable String tenant, String text, List<TagRef> tags) {
        this.cache = cache;
        this.tenant = tenant;
        this.text = text;
        this.tags = tags;
    }

    /** The entry's key. */
    public String key() {
        return keys()[0];
    }

    /** The entry's key, then the keys of its epochs. Do not change the array. */
    public String[] keys() {
        String[] spelled = keys;
        if (spelled == null) {
            keys = spelled = cache.keys(tenant, text, tags);
        }
        return spelled;
    }

    /** The 48-bit fingerprint that keeps versions of the value type apart within the entry. */
    public long shape() {
        return cache.shape;
    }

    int textLength() {
        return text.length();
    }

    /** The longest that a value is kept. */
    public long lifeMillis() {
        return cache.settings.ttl().plus(cache.settings.staleIfError()).toMillis();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Slot slot
                && cache == slot.cache
                && text.equals(slot.text)
                && Objects.equals(tenant, slot.tenant);
    }

    @Override
    public int hashCode() {
        return (cache.name.hashCode() * 31 + Objects.hashCode(tenant)) * 31 + text.hashCode();
    }
}

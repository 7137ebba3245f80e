package dev.corral.keys;

import java.util.List;

/**
 * One cache entry.
 *
 * @param <V> the value's type, without the {@code Optional}, future or bulk map that a method wraps it in
 */
@SuppressWarnings("UnusedTypeParameter") // It types what the Corral bean takes and returns for this entry.
public record CacheRef<V>(Source source, Key key, List<TagRef> tags) {
    /** The tags of an entry that has none. */
    public static final List<TagRef> NO_TAGS = List.of();
}

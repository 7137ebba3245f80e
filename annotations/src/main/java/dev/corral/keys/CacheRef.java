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

    /** Makes the key incomplete when a tag is unknown, since an evict of that tag would miss the entry. */
    public CacheRef {
        for (int i = 0; i < tags.size(); i++) {
            if (tags.get(i).key().unread()) {
                key = new Key(key.text(), false);
            }
        }
    }
}

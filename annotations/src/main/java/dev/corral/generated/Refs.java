package dev.corral.generated;

import dev.corral.keys.CacheRef;
import dev.corral.keys.LimitRef;
import dev.corral.keys.LockRef;
import dev.corral.keys.Source;
import dev.corral.keys.TagRef;
import java.util.List;

/**
 * Makes the refs of one declared name from the texts of their keys.
 *
 * <p>It keeps a generated builder to one flat call. javac attributes a call twice when it is an argument, again at each
 * level of nesting, and tries every overload each time.
 */
public record Refs(Source source) {
    /** For the cache, lock or limit that this class declares under this name. */
    public Refs(Class<?> owner, String name) {
        this(new Source(owner, name));
    }

    /** A cache entry without tags. */
    public <V> CacheRef<V> entry(String key) {
        return new CacheRef<>(source, KeyText.key(key), CacheRef.NO_TAGS);
    }

    /** A cache entry with these tags. */
    public <V> CacheRef<V> taggedEntry(String key, String... tags) {
        return new CacheRef<>(source, KeyText.key(key), tags(tags));
    }

    /** A lock. */
    public LockRef lock(String key) {
        return new LockRef(source, KeyText.key(key));
    }

    /** A budget of a limit. */
    public LimitRef limit(String key) {
        return new LimitRef(source, KeyText.key(key));
    }

    /** A tag, which belongs to no name. */
    public static TagRef tag(String text) {
        return new TagRef(KeyText.key(text));
    }

    /** The tags with these texts. */
    public static List<TagRef> tags(String... texts) {
        if (texts.length == 1) {
            return List.of(tag(texts[0])); // The usual case needs no array.
        }
        TagRef[] tags = new TagRef[texts.length];
        for (int i = 0; i < tags.length; i++) {
            tags[i] = tag(texts[i]);
        }
        return List.of(tags);
    }
}

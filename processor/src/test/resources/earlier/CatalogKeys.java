package shop;

import dev.corral.generated.Generated;
import dev.corral.generated.KeyGroups;
import dev.corral.generated.KeyText;
import dev.corral.keys.CacheRef;
import dev.corral.keys.Key;
import dev.corral.keys.LimitRef;
import dev.corral.keys.LockRef;
import dev.corral.keys.Source;
import dev.corral.keys.TagRef;
import java.util.List;
import java.util.Set;

/**
 * The keys that {@code Catalog} declares.
 */
@Generated
@SuppressWarnings({"all", "auxiliaryclass", "cast", "deprecation", "exports", "rawtypes", "removal", "unchecked"})
public final class CatalogKeys {
    private static final Source PRODUCT_SOURCE = new Source(Catalog.class, "product");

    private static final Source SEARCH_SOURCE = new Source(Catalog.class, "search");

    private static final Source SEARCH_CALLER_SOURCE = new Source(Catalog.class, "search.caller");

    private CatalogKeys() {
    }

    /**
     * An entry of cache product: <code>{id}</code>.
     */
    public static CacheRef<Catalog.Product> product(long id) {
        return new CacheRef<Catalog.Product>(PRODUCT_SOURCE, KeyText.key(KeyText.text(id)),
                CacheRef.NO_TAGS);
    }

    /**
     * An entry of cache product: <code>{ids}</code>.
     */
    public static CacheRef<Catalog.Product> product(Long ids) {
        return new CacheRef<Catalog.Product>(PRODUCT_SOURCE, KeyText.key((ids == null ? KeyText.NULL : KeyText.text(ids))),
                CacheRef.NO_TAGS);
    }

    /**
     * An entry of cache search: <code>{region()}:{query}</code>.
     */
    public static CacheRef<List<Catalog.Product>> search(Catalog.Query query, String region) {
        return new CacheRef<List<Catalog.Product>>(SEARCH_SOURCE, KeyText.key(KeyText.escape(region)
                + ":" + textOfQuery(query)), List.<TagRef>of(new TagRef(KeyText.key("shop:"
                + (query == null ? "!1" : KeyText.text(query.shopId()))))));
    }

    /**
     * A budget of limit search: <code>{query.shopId}</code>.
     */
    public static LimitRef searchLimit(Catalog.Query query) {
        return new LimitRef(SEARCH_SOURCE, KeyText.key((query == null ? "!1" : KeyText.text(query.shopId()))));
    }

    /**
     * A budget of limit search.caller: <code>{&#64;clientIp}</code>.
     */
    public static LimitRef searchCallerLimit(String clientIp) {
        return new LimitRef(SEARCH_CALLER_SOURCE, KeyText.key(KeyText.escape(clientIp)));
    }

    static long costOfSearch(Catalog.Query query) {
        return (query == null ? -1 : query.labels() == null ? -1 : query.labels().size());
    }

    /**
     * A tag: <code>shop:{query.shopId}</code>.
     */
    public static TagRef shopTag(Catalog.Query query) {
        return new TagRef(KeyText.key("shop:"
                + (query == null ? "!1" : KeyText.text(query.shopId()))));
    }

    static CacheRef<?> entryEvictedByReprice(long id) {
        return new CacheRef<Object>(PRODUCT_SOURCE, KeyText.key(KeyText.text(id)),
                CacheRef.NO_TAGS);
    }

    static List<TagRef> tagsEvictedByReprice(long shopId) {
        return List.<TagRef>of(new TagRef(KeyText.key("shop:" + KeyText.text(shopId))));
    }

    /**
     * Lock product: <code>{id}</code>.
     */
    public static LockRef productLock(long id) {
        return new LockRef(PRODUCT_SOURCE, KeyText.key(KeyText.text(id)));
    }

    static CacheRef<?> entryWrittenBySave(Catalog.Product result) {
        return new CacheRef<Object>(PRODUCT_SOURCE, KeyText.key((result == null ? "!1" : KeyText.text(result.id()))),
                CacheRef.NO_TAGS);
    }

    static CacheRef<?> entryEvictedByViewed(Long related) {
        return new CacheRef<Object>(PRODUCT_SOURCE, KeyText.key((related == null ? KeyText.NULL : KeyText.text(related))),
                CacheRef.NO_TAGS);
    }

    static Key queueKeyOfViewed(long id) {
        return KeyText.key(KeyText.text(id));
    }

    private static String textOfStringSet(Set<String> value) {
        return value == null ? KeyText.NULL : KeyGroups.items(value, item -> KeyText.escape(item));
    }

    private static String textOfQuery(Catalog.Query value) {
        return value == null ? KeyText.NULL : "(" + KeyText.text(value.shopId()) + ","
                + KeyText.escape(value.text()) + "," + textOfStringSet(value.labels()) + ")";
    }
}

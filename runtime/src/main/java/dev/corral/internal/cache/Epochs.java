package dev.corral.internal.cache;

import dev.corral.internal.support.KeySpace;
import dev.corral.keys.TagRef;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Names the epochs of tags. An entry is valid only while every epoch that it was stored under is unchanged.
 *
 * <p>A tenant's entry is under the tag's epoch for that tenant and the one for all tenants. An entry that has no tenant
 * is under a third, which every evict of the tag advances, since its data may be any tenant's.
 */
final class Epochs {
    private final KeySpace.Family untenanted;
    private final KeySpace.Family allTenants;
    private final KeySpace.Family oneTenant;

    Epochs(KeySpace keys) {
        untenanted = keys.family("tag", "shared", true);
        allTenants = keys.family("tag", "all", true);
        oneTenant = keys.family("tag", "tenant", false);
    }

    /** Adds the epochs that an entry with this tag is under. */
    void add(List<String> keys, @Nullable String tenant, TagRef tag) {
        String text = tag.key().text();
        if (tenant == null) {
            keys.add(untenanted.key(text));
        } else {
            keys.add(allTenants.key(text));
            keys.add(oneTenant.key(tenant, text));
        }
    }

    /** What evicting the tag advances. */
    List<Eviction> evictions(TagRef tag, boolean everyTenant) {
        String text = tag.key().text();
        Eviction shared = Eviction.ofEpoch(untenanted.key(text), null);
        if (!oneTenant.perTenant()) {
            return List.of(shared);
        }
        return List.of(shared, Eviction.ofEpoch((everyTenant ? allTenants : oneTenant).key(text), null));
    }
}

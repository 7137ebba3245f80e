package dev.corral.tests.cache;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.corral.CorralException;
import dev.corral.TenantResolver;
import dev.corral.testkit.Await;
import dev.corral.testkit.ThreadTenant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;

/** Tenants never see or evict each other's entries by accident. */
interface TenantPromises extends Rig {
    Tenants TENANTS = new Tenants();

    final class Tenants extends ThreadTenant implements TenantResolver {}

    @Test
    default void evictsReachTheCurrentTenantUnlessWidened() {
        try (Nodes nodes = Nodes.start(store(), builder -> builder.tenants(TENANTS))) {
            assertThat(reloadsAfter(() -> {})).hasSize(5);
            assertThat(reloadsAfter(() -> {})).isEmpty();
            assertThat(reloadsAfter(() -> catalog().change(id()))).containsExactly("a product");
            assertThat(reloadsAfter(catalog()::changeEverything)).containsExactly("a product");
            assertThat(reloadsAfter(catalog()::changeEverythingEverywhere)).containsExactly("a product", "a:b product");
            assertThat(reloadsAfter(() -> catalog().changeShop(id()))).containsExactly("a page", "a summary");
            assertThat(reloadsAfter(() -> nodes.there().evictForAllTenants(CatalogKeys.shopTag(id()))))
                    .containsExactly("a page", "a summary", "a:b page");
        }
    }

    private List<String> reloadsAfter(Runnable evict) {
        ThreadTenant.as("a", evict);
        List<String> reloads = new ArrayList<>();
        for (String tenant : List.of("a", "a:b")) {
            ThreadTenant.as(tenant, () -> {
                shelf().afterRead = () -> reloads.add(tenant + " product");
                catalog().find(id());
                shelf().afterRead = () -> reloads.add(tenant + " page");
                catalog().page(id(), 1);
                shelf().afterRead = () -> reloads.add(tenant + " summary");
                catalog().summary(id());
            });
        }
        return reloads;
    }

    @Test
    default void aCallWithNoTenantIsAnErrorBeforeTheMethodRuns() {
        try (Nodes nodes = Nodes.start(store(), builder -> builder.tenants(TENANTS))) {
            assertThatThrownBy(() -> catalog().find(id()))
                    .isInstanceOf(CorralException.class)
                    .hasMessageContaining("global = true");
            assertThatThrownBy(() -> catalog().change(id())).isInstanceOf(CorralException.class);
            assertThatThrownBy(() -> nodes.here().evictCache("product")).isInstanceOf(CorralException.class);
            assertThat(catalog().summary(id()).version()).isEqualTo(1);
        }
    }

    @Test
    default void refreshesAndFuturesRunAsTheirCallersTenant() {
        try (Nodes unused = Nodes.start(store(), builder -> builder.tenants(TENANTS))) {
            Set<String> seen = ConcurrentHashMap.newKeySet();
            shelf().afterRead = () -> seen.add(String.valueOf(TENANTS.currentTenant()));
            ThreadTenant.as("a", () -> {
                catalog().findLater(id()).join();
                Await.until(
                        "a refresh",
                        () -> catalog().eager(id()) != null && shelf().reads.size() > 2);
            });
            assertThat(seen).containsExactly("a");
        }
    }
}

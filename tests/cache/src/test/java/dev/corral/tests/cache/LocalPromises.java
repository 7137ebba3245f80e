package dev.corral.tests.cache;

import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.testkit.Await;
import org.junit.jupiter.api.Test;

/** Copies in the JVM. Their time here is five minutes, so only an evict can end one. */
interface LocalPromises extends Rig {
    @Test
    default void anImmutableValueIsSharedAndAMutableOneIsNot() {
        catalog().near(id());
        assertThat(catalog().near(id())).isSameAs(catalog().near(id()));

        for (int i = 0; i < 3; i++) {
            catalog().nearList(id()).clear();
        }
        assertThat(catalog().nearList(id())).hasSize(1);
        assertThat(shelf().reads).hasSize(2);
    }

    @Test
    default void theEvictingNodeIsExact() {
        for (int version = 1; version < 60; version++) {
            assertThat(catalog().near(id()).version()).isEqualTo(version);
            assertThat(catalog().near(id()).version()).isEqualTo(version);
            Product next = shelf().write(id());
            switch (version % 4) {
                case 0 -> here().evict(CatalogKeys.near(id()));
                case 1 -> here().evict(CatalogKeys.shopTag(id()));
                case 2 -> here().evictCache("near");
                default -> here().put(CatalogKeys.near(id()), next);
            }
        }
    }

    @Test
    default void otherNodesDropTheirCopies() {
        catalog().near(id());
        shelf().write(id());
        there().evict(CatalogKeys.near(id()));
        Await.until("the entry's copy to go", () -> catalog().near(id()).version() == 2);

        shelf().write(id());
        there().evict(CatalogKeys.shopTag(id()));
        Await.until("the tag's copies to go", () -> catalog().near(id()).version() == 3);
    }
}

package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.corral.Corral;
import org.junit.jupiter.api.Test;

class CatalogTest {
    @Test
    void selfCallsGetTheirAnnotations() {
        try (Corral corral = Corral.builder().memory().namespace("shop").start()) {
            assertEquals("loads=1 equal=true admitted=4", new Catalog().report());
        }
    }
}

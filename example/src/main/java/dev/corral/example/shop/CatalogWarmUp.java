package dev.corral.example.shop;

import dev.corral.Corral;
import java.util.List;
import org.springframework.boot.ApplicationArguments;
import org.springframework.boot.ApplicationRunner;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Caches the featured products before the shop reports that it is ready. */
@Component
class CatalogWarmUp implements ApplicationRunner {
    private final Corral corral;
    private final Catalog catalog;
    private final JdbcClient database;

    CatalogWarmUp(Corral corral, Catalog catalog, JdbcClient database) {
        this.corral = corral;
        this.catalog = catalog;
        this.database = database;
    }

    @Override
    public void run(ApplicationArguments arguments) {
        List<Long> featured = database.sql("SELECT id FROM product WHERE featured")
                .query((row, number) -> row.getLong("id"))
                .list();
        // Corral holds readiness back and logs failures, so there is nothing to wait for here.
        var unused = corral.warmUp(featured, CatalogKeys::product, catalog::loadAll);
    }
}

package dev.corral.tests.cache;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInstance;

/** The promises that every store and topology keeps. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class CacheContract
        implements LoadPromises,
                EvictPromises,
                BulkPromises,
                FuturePromises,
                LocalPromises,
                RefreshPromises,
                TenantPromises,
                TransactionPromises {
    private Database database;
    private Nodes nodes;
    private Catalog catalog;
    private long id;

    @BeforeAll
    void startNodes() {
        database = Database.inMemory(8);
        nodes = Nodes.start(store(), builder -> builder.transactions(database.manager));
    }

    @AfterAll
    void stopNodes() {
        nodes.close();
        database.close();
        stopStore();
    }

    void stopStore() {}

    @BeforeEach
    void newCatalog() {
        catalog = new Catalog();
        id = Shelf.newId();
    }

    @Override
    public Nodes nodes() {
        return nodes;
    }

    @Override
    public Ledger ledger() {
        return database.ledger;
    }

    @Override
    public Catalog catalog() {
        return catalog;
    }

    @Override
    public long id() {
        return id;
    }
}

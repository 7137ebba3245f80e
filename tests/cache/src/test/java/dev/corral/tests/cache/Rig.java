package dev.corral.tests.cache;

import dev.corral.Corral;
import dev.corral.testkit.Gate;
import java.util.Map;
import java.util.concurrent.Callable;

/** What a part of the cache contract gets from the class that runs it. The catalog and the id are new for each test. */
interface Rig {
    Map<String, String> store();

    Nodes nodes();

    Ledger ledger();

    Catalog catalog();

    long id();

    default Shelf shelf() {
        return catalog().shelf;
    }

    default Corral here() {
        return nodes().here();
    }

    default Corral there() {
        return nodes().there();
    }

    default Product findThere(long id) {
        return there().get(CatalogKeys.product(id), () -> shelf().read(id));
    }

    /** Starts a call, and returns once it stands at the gate. */
    default <T> Caller<T> heldAt(Gate gate, Callable<T> call) {
        Caller<T> caller = Caller.start(call);
        gate.awaitEntered();
        return caller;
    }
}

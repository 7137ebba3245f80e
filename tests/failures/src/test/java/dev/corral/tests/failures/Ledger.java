package dev.corral.tests.failures;

import dev.corral.annotations.DistributedLock;
import dev.corral.annotations.Evict;
import dev.corral.annotations.RateLimited;
import dev.corral.annotations.WriteBehind;
import java.util.function.Consumer;

/** A write-behind method with every annotation that can stand beside it, written from the innermost out. */
public class Ledger {
    private volatile Consumer<String> onRecord = item -> {};

    @Evict(name = "price", key = "{item}", declaredIn = Shop.class)
    @DistributedLock(name = "ledger", key = "{item}")
    @WriteBehind(name = "ledger", key = "{item}")
    @RateLimited(name = "ledger", key = "{item}", limit = 1, per = "1h")
    public void record(String item) {
        onRecord.accept(item);
    }

    public void onRecord(Consumer<String> work) {
        onRecord = work;
    }
}

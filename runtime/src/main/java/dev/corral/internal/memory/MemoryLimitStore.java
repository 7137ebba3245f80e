package dev.corral.internal.memory;

import dev.corral.internal.call.Services;
import dev.corral.internal.limit.Demand;
import dev.corral.internal.limit.LimitStore;
import dev.corral.internal.limit.LocalBudgets;
import dev.corral.internal.limit.Verdict;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Rate limits for one JVM. */
public final class MemoryLimitStore implements LimitStore {
    private final LocalBudgets budgets;

    public MemoryLimitStore(Services services) {
        this.budgets = new LocalBudgets(services.background());
    }

    @Override
    public CompletableFuture<Verdict> take(List<Demand> demands) {
        return CompletableFuture.completedFuture(budgets.take(demands));
    }
}

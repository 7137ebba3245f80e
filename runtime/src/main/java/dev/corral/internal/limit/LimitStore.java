package dev.corral.internal.limit;

import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Keeps the budgets of rate limits, by its own clock. */
public interface LimitStore {
    /** Takes the permits of every demand, or of none. The demands have different keys. */
    CompletableFuture<Verdict> take(List<Demand> demands);
}

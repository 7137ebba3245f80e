package dev.corral.internal.limit;

import java.util.ArrayList;
import java.util.List;

/** The permits that one call needs: each demand, beside the limit that it is for. */
record Claim(List<Limit> limits, List<Demand> demands) {
    static Claim empty(int room) {
        return new Claim(new ArrayList<>(room), new ArrayList<>(room));
    }

    /** A free demand is left out. Two on one budget, as from {@code {from}} and {@code {to}}, become their sum. */
    Claim add(Limit limit, Demand demand) {
        for (int i = 0; i < demands.size(); i++) {
            if (demands.get(i).key().equals(demand.key())) {
                long cost = limit.checked(demands.get(i).cost() + demand.cost());
                demands.set(i, new Demand(demand.key(), demand.rule(), cost));
                return this;
            }
        }
        if (demand.cost() > 0) {
            limits.add(limit);
            demands.add(demand);
        }
        return this;
    }
}

package dev.corral.internal.limit;

import java.util.ArrayList;
import java.util.List;

/** The permits that one call needs: each demand, beside the limit that it is for. */
record Claim(List<Limit> limits, List<Demand> demands) {
    static Claim empty(int room) {
        return new Claim(new ArrayList<>(room), new ArrayList<>(room));
    }

    /** A free demand is left out. */
    Claim add(Limit limit, Demand demand) {
        if (demand.cost() > 0) {
            limits.add(limit);
            demands.add(demand);
        }
        return this;
    }
}

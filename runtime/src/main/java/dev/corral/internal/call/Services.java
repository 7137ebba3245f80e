package dev.corral.internal.call;

import dev.corral.internal.support.Background;
import dev.corral.internal.support.InFlight;
import dev.corral.internal.support.KeySpace;
import dev.corral.internal.support.LeaseRenewer;
import dev.corral.internal.support.Metrics;
import dev.corral.internal.support.Settings;
import dev.corral.internal.tx.Transactions;

/** What the features of one runtime share. */
public record Services(
        Settings settings,
        KeySpace keys,
        Metrics metrics,
        Background background,
        InFlight inFlight,
        LeaseRenewer leases,
        Transactions transactions,
        CallerContext context) {}

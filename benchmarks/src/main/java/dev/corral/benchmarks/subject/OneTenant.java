package dev.corral.benchmarks.subject;

import dev.corral.TenantResolver;
import java.util.concurrent.Callable;

/** Turns tenants on, with the same one for every caller. */
public final class OneTenant implements TenantResolver {
    @Override
    public String currentTenant() {
        return "acme";
    }

    @Override
    public <T> T callAs(String tenant, Callable<T> work) throws Exception {
        return work.call();
    }
}

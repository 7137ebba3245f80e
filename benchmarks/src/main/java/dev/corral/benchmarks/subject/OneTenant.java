package dev.corral.benchmarks.subject;

import dev.corral.TenantResolver;
import java.util.concurrent.Callable;

/** Keeps the tenant in a thread-local, as most applications do. */
public final class OneTenant implements TenantResolver {
    private static final ThreadLocal<String> TENANT = ThreadLocal.withInitial(() -> "acme");

    @Override
    public String currentTenant() {
        return TENANT.get();
    }

    @Override
    public <T> T callAs(String tenant, Callable<T> work) throws Exception {
        String before = TENANT.get();
        TENANT.set(tenant);
        try {
            return work.call();
        } finally {
            TENANT.set(before);
        }
    }
}

package dev.corral.tests.limits;

import dev.corral.TenantResolver;
import java.util.concurrent.Callable;

/** Every thread works for {@code acme} until it is told otherwise. */
final class ThreadTenants implements TenantResolver {
    private final ThreadLocal<String> tenant = ThreadLocal.withInitial(() -> "acme");

    @Override
    public String currentTenant() {
        return tenant.get();
    }

    @Override
    public <T> T callAs(String name, Callable<T> work) throws Exception {
        String before = tenant.get();
        tenant.set(name);
        try {
            return work.call();
        } finally {
            tenant.set(before);
        }
    }
}

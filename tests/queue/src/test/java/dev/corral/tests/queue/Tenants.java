package dev.corral.tests.queue;

import dev.corral.TenantResolver;
import java.util.concurrent.Callable;

final class Tenants implements TenantResolver {
    static final ThreadLocal<String> CURRENT = new ThreadLocal<>();

    static void as(String tenant, Runnable work) {
        CURRENT.set(tenant);
        try {
            work.run();
        } finally {
            CURRENT.remove();
        }
    }

    @Override
    public String currentTenant() {
        return CURRENT.get();
    }

    @Override
    public <T> T callAs(String tenant, Callable<T> work) throws Exception {
        String before = CURRENT.get();
        CURRENT.set(tenant);
        try {
            return work.call();
        } finally {
            CURRENT.set(before);
        }
    }
}

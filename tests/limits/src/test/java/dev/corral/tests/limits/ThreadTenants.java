package dev.corral.tests.limits;

import dev.corral.TenantResolver;
import dev.corral.testkit.ThreadTenant;
import java.util.Objects;

/** Every thread works for {@code acme} until it is told otherwise. */
final class ThreadTenants extends ThreadTenant implements TenantResolver {
    @Override
    public String currentTenant() {
        return Objects.requireNonNullElse(get(), "acme");
    }
}

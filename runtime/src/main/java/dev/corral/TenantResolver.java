package dev.corral;

import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** Tells Corral who a call is for. With one of these, every key holds the tenant unless it is {@code global}. */
public interface TenantResolver {
    /** This thread's tenant, or null when it has none. */
    @Nullable
    String currentTenant();

    /** Runs background work as the tenant, and leaves the thread as it found it. */
    <T> T callAs(String tenant, Callable<T> work) throws Exception;
}

package dev.corral.internal.engine;

import dev.corral.TenantResolver;
import dev.corral.internal.call.CallerContext;
import dev.corral.internal.redis.link.RedisEndpoint;
import dev.corral.internal.support.Metrics;
import dev.corral.internal.support.Settings;
import dev.corral.internal.tx.Transactions;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What Spring Boot, or the builder, gives a runtime.
 *
 * @param applicationRedis the application's own Redis, asked for only when Corral's settings name none
 */
public record Host(
        Settings settings,
        Supplier<Optional<RedisEndpoint>> applicationRedis,
        @Nullable TenantResolver tenants,
        Transactions transactions,
        CallerContext context,
        Metrics metrics) {}

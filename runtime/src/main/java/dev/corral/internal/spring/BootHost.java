package dev.corral.internal.spring;

import dev.corral.TenantResolver;
import dev.corral.internal.context.ThreadContext;
import dev.corral.internal.engine.Host;
import dev.corral.internal.spring.actuate.MetricsConfiguration;
import dev.corral.internal.support.Metrics;
import dev.corral.internal.tx.Transactions;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.BeanFactoryUtils;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.task.TaskDecorator;

/** What an application context gives a runtime. Its own beans are fetched on first use: they may use Corral too. */
final class BootHost {
    private BootHost() {}

    static Host of(ConfigurableApplicationContext context, Transactions transactions) {
        boolean hasTenants =
                BeanFactoryUtils.beanNamesForTypeIncludingAncestors(context, TenantResolver.class, true, false).length
                        > 0;
        return new Host(
                EnvironmentSettings.read(context.getEnvironment()),
                () -> Optional.of(new ApplicationRedis(context).endpoint()),
                hasTenants ? new DeferredTenants(new Once<>(() -> context.getBean(TenantResolver.class))) : null,
                transactions,
                new ThreadContext(new Once<>(() -> context.getBeanProvider(TaskDecorator.class)
                        .orderedStream()
                        .toList())),
                context.containsLocalBean(MetricsConfiguration.BEAN_NAME)
                        ? context.getBean(MetricsConfiguration.BEAN_NAME, Metrics.class)
                        : Metrics.NONE);
    }

    private record DeferredTenants(Supplier<TenantResolver> bean) implements TenantResolver {
        @Override
        public @Nullable String currentTenant() {
            return bean.get().currentTenant();
        }

        @Override
        public <T> T callAs(String tenant, Callable<T> work) throws Exception {
            return bean.get().callAs(tenant, work);
        }
    }

    /** Holds no lock, which could deadlock with the bean factory's. Racing threads get the same beans. */
    private static final class Once<T> implements Supplier<T> {
        private final Supplier<T> source;
        private volatile @Nullable T value;

        Once(Supplier<T> source) {
            this.source = source;
        }

        @Override
        public T get() {
            T known = value;
            if (known == null) {
                known = source.get();
                value = known;
            }
            return known;
        }
    }
}

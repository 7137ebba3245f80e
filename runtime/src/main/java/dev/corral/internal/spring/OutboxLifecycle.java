package dev.corral.internal.spring;

import dev.corral.CorralSetupException;
import dev.corral.internal.engine.Engine;
import dev.corral.internal.outbox.Outbox;
import dev.corral.internal.support.Settings;
import java.time.Duration;
import java.util.List;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.BeanFactoryUtils;
import org.springframework.beans.factory.ListableBeanFactory;
import org.springframework.context.SmartLifecycle;
import org.springframework.util.ClassUtils;

/** Runs the outbox, if it is enabled: from after the schema's migrations until Corral's work has drained. */
final class OutboxLifecycle implements SmartLifecycle {
    private final Engine engine;
    private final ListableBeanFactory beans;
    private final boolean enabled;
    private final String dataSource;
    private final String table;
    private final Duration poll;
    private volatile @Nullable Outbox outbox;

    OutboxLifecycle(Engine engine, ListableBeanFactory beans) {
        Settings settings = engine.services().settings();
        this.engine = engine;
        this.beans = beans;
        this.enabled = settings.flag("outbox.enabled", false);
        this.dataSource = settings.text("outbox.data-source", "");
        this.table = settings.text("outbox.table", "corral_outbox");
        this.poll = settings.positiveDuration("outbox.poll-interval", "2s");
        settings.check(
                table.matches("[A-Za-z_]\\w*(\\.[A-Za-z_]\\w*)?"),
                "outbox.table",
                "Use a plain SQL name, such as shop.corral_outbox.");
        settings.check(
                !enabled
                        || ClassUtils.isPresent(
                                "org.springframework.jdbc.core.JdbcTemplate",
                                getClass().getClassLoader()),
                "outbox.enabled",
                "Add spring-boot-starter-jdbc, which the outbox needs.");
    }

    @Override
    public void start() {
        if (enabled) {
            outbox = Outbox.start(engine.services(), engine.caches(), dataSource(), table, poll);
        }
    }

    @Override
    public void stop() {
        Outbox running = outbox;
        outbox = null;
        if (running != null) {
            running.close();
        }
    }

    @Override
    public boolean isRunning() {
        return outbox != null;
    }

    @Override
    public boolean isPauseable() {
        return false;
    }

    /** Just below {@link CorralLifecycle}. */
    @Override
    public int getPhase() {
        return 0;
    }

    private DataSource dataSource() {
        List<String> names = List.of(BeanFactoryUtils.beanNamesForTypeIncludingAncestors(beans, DataSource.class));
        if (dataSource.isEmpty() ? names.size() != 1 : !names.contains(dataSource)) {
            throw new CorralSetupException(
                    "The outbox needs one data source, and the application has " + names + ".",
                    "Set corral.outbox.data-source to the name of the bean whose transactions evict.");
        }
        return beans.getBean(dataSource.isEmpty() ? names.get(0) : dataSource, DataSource.class);
    }
}

package dev.corral.internal.plain;

import dev.corral.Corral;
import dev.corral.TenantResolver;
import dev.corral.internal.call.DeclaredMethod;
import dev.corral.internal.context.ThreadContext;
import dev.corral.internal.engine.Engine;
import dev.corral.internal.engine.Host;
import dev.corral.internal.support.Metrics;
import dev.corral.internal.support.Settings;
import dev.corral.internal.tx.Transactions;
import dev.corral.internal.weave.AnnotatedMethods;
import dev.corral.internal.weave.ClassChecks;
import dev.corral.internal.weave.ClassIndex;
import dev.corral.internal.weave.OpenRuntime;
import dev.corral.internal.weave.Weaving;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.springframework.transaction.ConfigurableTransactionManager;
import org.springframework.util.ClassUtils;

/** What {@link Corral#builder()} finds. */
public final class PlainBuilder implements Corral.Builder {
    private final Map<String, String> properties = new LinkedHashMap<>();
    private final List<ConfigurableTransactionManager> managers = new ArrayList<>();
    private @Nullable TenantResolver tenants;

    @Override
    public Corral.Builder set(String property, String value) {
        // Removed first, so that it also wins over another spelling that was set in between.
        properties.remove(Objects.requireNonNull(property, "property"));
        properties.put(property, Objects.requireNonNull(value, property));
        return this;
    }

    @Override
    public Corral.Builder tenants(TenantResolver resolver) {
        tenants = Objects.requireNonNull(resolver, "resolver");
        return this;
    }

    @Override
    public Corral.Builder transactions(ConfigurableTransactionManager manager) {
        managers.add(Objects.requireNonNull(manager, "manager"));
        return this;
    }

    @Override
    public Corral start() {
        Settings settings = new Settings(properties);
        settings.check(
                settings.choice("weaving", Weaving.ASPECTJ) == Weaving.ASPECTJ,
                "weaving",
                "Only Spring Boot makes proxies. Start the JVM with -javaagent:/path/to/corral-agent.jar instead.");
        Transactions transactions = new Transactions();
        Engine engine = Engine.start(
                new Host(settings, Optional::empty, tenants, transactions, new ThreadContext(List::of), Metrics.NONE));
        // Open before the classes are declared, since their static initializers may make annotated calls.
        OpenRuntime runtime = OpenRuntime.open(() -> engine);
        engine.onClose(runtime::close);
        try {
            declareClasses(runtime.engine(), settings);
            settings.rejectUnknown();
            managers.forEach(manager -> engine.onClose(transactions.follow(manager)));
            engine.queues().start();
            return engine;
        } catch (RuntimeException | Error e) {
            engine.close();
            throw e;
        }
    }

    private static void declareClasses(Engine engine, Settings settings) {
        ClassChecks checks = new ClassChecks(engine.chains(), Weaving.ASPECTJ);
        ClassIndex.load(settings, Objects.requireNonNull(ClassUtils.getDefaultClassLoader()))
                .forEach(checks::check);
        List<String> bodiless = engine.chains().declared().stream()
                .filter(declared -> AnnotatedMethods.isAbstract(declared.method()))
                .map(DeclaredMethod::label)
                .sorted()
                .toList();
        if (!bodiless.isEmpty()) {
            LoggerFactory.getLogger(PlainBuilder.class)
                    .warn(
                            "Annotations on interface methods need Spring Boot's proxies, and do not apply to calls of {}."
                                    + " Annotate the implementing methods instead.",
                            bodiless);
        }
    }
}

package dev.corral.internal.spring.beans;

import dev.corral.internal.engine.Engine;
import dev.corral.internal.support.Settings;
import dev.corral.internal.weave.ClassChecks;
import dev.corral.internal.weave.ClassIndex;
import dev.corral.internal.weave.Weaving;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.util.ClassUtils;

/** The started runtime of one application context, and its start-up checks. Made before the first annotated bean. */
public final class ContextRuntime implements SmartInitializingSingleton {
    public static final String BEAN_NAME = "corralRuntime";

    private final Engine engine;
    private final ConfigurableListableBeanFactory beans;
    private final int order;
    private final ClassChecks checks;
    private final Set<Class<?>> checked = ConcurrentHashMap.newKeySet();
    private final List<Class<?>> indexed;

    public ContextRuntime(Engine engine, ConfigurableListableBeanFactory beans) {
        Settings settings = engine.services().settings();
        this.engine = engine;
        this.beans = beans;
        this.order = (int) settings.number("order", ProxyAdvice.DEFAULT_ORDER, Integer.MIN_VALUE, Integer.MAX_VALUE);
        this.checks = new ClassChecks(engine.chains(), settings.choice("weaving", Weaving.ASPECTJ));
        this.indexed = ClassIndex.load(settings, Objects.requireNonNull(beans.getBeanClassLoader()));
        indexed.forEach(this::check);
    }

    public Engine engine() {
        return engine;
    }

    /** Covers the lazy beans too, so that their mistakes do not wait for the first request. */
    @Override
    public void afterSingletonsInstantiated() {
        List<Class<?>> types = new ArrayList<>();
        for (String name : beans.getBeanDefinitionNames()) {
            Class<?> type = beans.getBeanDefinition(name).isAbstract() ? null : beans.getType(name, false);
            if (type != null) {
                types.add(ClassUtils.getUserClass(type));
            }
        }
        types.forEach(this::check);
        SpringCacheCheck.run(types, engine.chains().declared());
        ProxyGaps.warnOfNonBeans(indexed, types);
        engine.services().settings().rejectUnknown();
    }

    int order() {
        return order;
    }

    void check(Class<?> type) {
        if (!checked.contains(type)) {
            checks.check(type);
            checked.add(type);
        }
    }
}

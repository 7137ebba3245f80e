package dev.corral.internal.weave;

import dev.corral.internal.call.Services;
import dev.corral.internal.engine.Engine;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.aspectj.lang.JoinPoint;
import org.jspecify.annotations.Nullable;

/** A runtime that woven calls can find, from {@link #open} to {@link #close}. */
public final class OpenRuntime {
    private final Supplier<Engine> starter;
    private final Map<JoinPoint.StaticPart, WovenSite> sites = new ConcurrentHashMap<>();
    private final Runtimes.Owner plainOwner = new Runtimes.Owner(this, SkippedAdvice.NONE);
    private volatile @Nullable Engine engine;

    private OpenRuntime(Supplier<Engine> starter) {
        this.starter = starter;
    }

    /** The starter gives the same engine each time, and may start it on first use. */
    public static OpenRuntime open(Supplier<Engine> starter) {
        OpenRuntime runtime = new OpenRuntime(starter);
        Runtimes.add(runtime);
        return runtime;
    }

    public Engine engine() {
        Engine started = engine;
        if (started == null) {
            started = starter.get();
            engine = started;
        }
        return started;
    }

    /** Binds a bean to this runtime, whichever others are open. */
    public void adopt(Object bean, SkippedAdvice skipped) {
        Runtimes.bind(bean, new Runtimes.Owner(this, skipped));
    }

    public void close() {
        Runtimes.remove(this);
    }

    Runtimes.Owner plainOwner() {
        return plainOwner;
    }

    boolean runs(Services services) {
        Engine started = engine;
        return started != null && started.services().equals(services);
    }

    WovenSite site(JoinPoint.StaticPart point) {
        WovenSite site = sites.get(point);
        if (site == null) {
            // Not computeIfAbsent: starting the engine or loading a description may make woven calls of its own.
            site = WovenSite.of(point, engine().chains());
            sites.put(point, site);
        }
        return site;
    }
}

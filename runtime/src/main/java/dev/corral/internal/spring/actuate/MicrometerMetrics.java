package dev.corral.internal.spring.actuate;

import dev.corral.internal.support.Metrics;
import io.micrometer.core.instrument.DistributionSummary;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.Timer;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.DoubleSupplier;
import java.util.function.LongConsumer;
import java.util.function.ObjLongConsumer;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.SmartInitializingSingleton;

/** Corral's meters. They join the application's registry late, since making that may need beans that use Corral. */
@SuppressWarnings("FutureReturnValueIgnored") // A meter that the registry refuses must not fail a call.
final class MicrometerMetrics implements Metrics, SmartInitializingSingleton {
    private final CompletableFuture<MeterRegistry> registry = new CompletableFuture<>();
    private final Map<List<?>, LongAdder> counts = new ConcurrentHashMap<>();
    private final ObjectProvider<MeterRegistry> application;

    MicrometerMetrics(ObjectProvider<MeterRegistry> application) {
        this.application = application;
    }

    @Override
    public void afterSingletonsInstantiated() {
        application.ifAvailable(registry::complete);
    }

    /** A bare adder, since a local hit cannot afford a walk over the registries. */
    @Override
    public Runnable counter(String name, String... tags) {
        LongAdder count = counts.computeIfAbsent(List.of(name, Tags.of(tags)), absent -> {
            LongAdder adder = new LongAdder();
            registry.thenAccept(
                    FunctionCounter.builder(name, adder, LongAdder::doubleValue).tags(tags)::register);
            return adder;
        });
        return count::increment;
    }

    @Override
    public LongConsumer timer(String name, String... tags) {
        return onceRegistered(
                registry.thenApply(Timer.builder(name).tags(tags)::register),
                (timer, nanos) -> timer.record(nanos, TimeUnit.NANOSECONDS));
    }

    @Override
    public LongConsumer sizes(String name, String... tags) {
        return onceRegistered(
                registry.thenApply(
                        DistributionSummary.builder(name).baseUnit("bytes").tags(tags)::register),
                (sizes, bytes) -> sizes.record((double) bytes));
    }

    @Override
    public void gauge(String name, DoubleSupplier value, String... tags) {
        registry.thenAccept(Gauge.builder(name, value, DoubleSupplier::getAsDouble)
                .strongReference(true)
                .tags(tags)::register);
    }

    private static <M> LongConsumer onceRegistered(CompletableFuture<M> meter, ObjLongConsumer<M> record) {
        return amount -> {
            if (meter.isDone() && !meter.isCompletedExceptionally()) {
                record.accept(meter.join(), amount);
            }
        };
    }
}

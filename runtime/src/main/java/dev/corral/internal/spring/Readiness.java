package dev.corral.internal.spring;

import dev.corral.internal.engine.Engine;
import java.util.concurrent.atomic.AtomicBoolean;
import org.springframework.boot.availability.AvailabilityChangeEvent;
import org.springframework.boot.availability.ReadinessState;
import org.springframework.context.ApplicationListener;
import org.springframework.core.Ordered;

/** Holds the first "accepting traffic" event back from every other listener until the warm-ups have ended. */
final class Readiness implements ApplicationListener<AvailabilityChangeEvent<ReadinessState>>, Ordered {
    private final Engine engine;
    private final AtomicBoolean started = new AtomicBoolean();

    Readiness(Engine engine) {
        this.engine = engine;
    }

    @Override
    public void onApplicationEvent(AvailabilityChangeEvent<ReadinessState> event) {
        if (event.getState() == ReadinessState.ACCEPTING_TRAFFIC && !started.getAndSet(true)) {
            engine.warmedUp().join();
        }
    }

    @Override
    public int getOrder() {
        return HIGHEST_PRECEDENCE;
    }
}

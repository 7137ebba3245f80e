package dev.corral.internal.spring;

import dev.corral.internal.engine.Engine;
import org.springframework.context.SmartLifecycle;

/** Ends background work once the web server and the listeners have stopped, while the beans that it uses still live. */
final class CorralLifecycle implements SmartLifecycle {
    private final Engine engine;
    private volatile boolean running;

    CorralLifecycle(Engine engine) {
        this.engine = engine;
    }

    @Override
    public void start() {
        engine.queues().start();
        running = true;
    }

    @Override
    public void stop() {
        running = false;
        engine.quiesce();
    }

    @Override
    public boolean isRunning() {
        return running;
    }

    /** Spring 7 pauses the contexts that its test cache is not using, and a quiet engine does not resume. */
    @Override
    public boolean isPauseable() {
        return false;
    }

    /** Just above the phase in which connection factories stop. */
    @Override
    public int getPhase() {
        return 1;
    }
}

package dev.corral.benchmarks.harness;

import java.util.stream.IntStream;

/** Keeps every core busy with other work, as an application under load does. */
public final class Load implements AutoCloseable {
    private volatile boolean stopped;

    public Load() {
        IntStream.range(0, Runtime.getRuntime().availableProcessors())
                .forEach(core -> new Thread(this::compute, "load-" + core).start());
    }

    @Override
    public void close() {
        stopped = true;
    }

    private void compute() {
        while (!stopped) {
            // Not onSpinWait, on which a hypervisor may take the core away.
        }
    }
}

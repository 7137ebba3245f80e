package dev.corral.benchmarks;

import dev.corral.benchmarks.harness.Bench;
import dev.corral.testkit.ChildJvm;
import java.io.File;
import java.time.Duration;

/** What the processor adds to {@code javac}'s time. The measurement lives with the processor's tests. */
final class Compilation {
    private Compilation() {}

    static void run(Bench bench) {
        if (!bench.begin("Compile time")) {
            return;
        }
        String classPath = Checkout.path("processor/target/test-classes")
                + File.pathSeparator
                + Checkout.classPath("benchmarks", "processor");
        try (ChildJvm jvm = ChildJvm.of("dev.corral.processor.CompileBenchmark")
                .classPath(classPath)
                .withoutAgent()
                .withDefaultFlags()
                .start()) {
            int exit = jvm.awaitExit(Duration.ofMinutes(15));
            bench.report().line(jvm.output().strip());
            if (exit != 0) {
                throw new IllegalStateException("The compile benchmark exited with " + exit);
            }
        }
    }
}

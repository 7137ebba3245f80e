package dev.corral.example.demo;

import java.lang.management.ManagementFactory;
import java.util.function.BooleanSupplier;

/** Progress and exit codes. Standard output is kept for the results. */
final class Console {
    private Console() {}

    static void progress(String message) {
        System.err.printf("[%3d s] %s%n", ManagementFactory.getRuntimeMXBean().getUptime() / 1000, message);
    }

    /** Ends the JVM whatever threads are left, and with it every process that it started. */
    static void exitWith(BooleanSupplier run) {
        boolean passed = false;
        try {
            passed = run.getAsBoolean();
        } catch (RuntimeException | AssertionError e) {
            e.printStackTrace(System.err);
        }
        System.exit(passed ? 0 : 1);
    }
}

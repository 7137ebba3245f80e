package dev.corral.testkit;

import java.io.IOException;
import java.io.UncheckedIOException;

/**
 * A process that never outlives this JVM.
 *
 * <p>A shutdown hook would miss {@code kill -9}. So a shell waits on a pipe from this JVM, which the kernel closes
 * however the JVM ends, and then kills the process.
 */
final class OwnedProcess {
    private static final String WATCHDOG = "trap '' INT HUP TERM; read -r _; kill -9 \"$0\"";

    private OwnedProcess() {}

    static Process start(ProcessBuilder builder) {
        try {
            Process process = builder.start();
            Process watchdog = new ProcessBuilder("sh", "-c", WATCHDOG, Long.toString(process.pid())).start();
            // The id may be reused once the process is gone.
            var unused = process.onExit().thenRun(watchdog::destroyForcibly);
            return process;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Sends a signal, named without {@code SIG}. */
    static void signal(Process process, String signal) {
        try {
            Process kill = new ProcessBuilder("sh", "-c", "kill -" + signal + " " + process.pid()).start();
            if (kill.waitFor() != 0) {
                throw new IllegalStateException("Could not send SIG" + signal + " to process " + process.pid());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw Await.interrupted(e);
        }
    }

    static void kill(Process process) {
        // Process.destroyForcibly() would also close the streams, and lose output that is still unread.
        process.toHandle().destroyForcibly();
        process.onExit().join();
    }
}

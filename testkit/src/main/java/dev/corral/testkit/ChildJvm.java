package dev.corral.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** Another JVM, which a test talks to in lines. It ends when it is closed, or with this JVM. */
public final class ChildJvm implements AutoCloseable {
    private final Process process;
    private final PrintStream input;
    private final Queue<String> printed = new ConcurrentLinkedQueue<>();
    /** Lines not read yet; an empty element marks the end. */
    private final BlockingQueue<Optional<String>> unread = new LinkedBlockingQueue<>();

    private final Thread stdout;
    private final Thread stderr;

    private ChildJvm(ProcessBuilder builder) {
        process = OwnedProcess.start(builder);
        input = new PrintStream(process.getOutputStream(), true, UTF_8);
        stdout = drain(process.inputReader(UTF_8), true);
        stderr = drain(process.errorReader(UTF_8), false);
    }

    /** Starts a main class on this JVM's class path, under the agent. */
    public static ChildJvm start(Class<?> main, String... arguments) {
        return of(main).start(arguments);
    }

    public static Builder of(Class<?> main) {
        return of(main.getName());
    }

    public static Builder of(String mainClass) {
        return new Builder(mainClass);
    }

    public void send(String line) {
        input.println(line);
    }

    /** The next line of standard output. */
    public String readLine() {
        return awaitLine("");
    }

    /** Skips standard output up to a line with this prefix, and returns the rest of that line, stripped. */
    public String awaitLine(String prefix) {
        return awaitLine(prefix, Await.TIMEOUT.multipliedBy(2));
    }

    public String awaitLine(String prefix, Duration timeout) {
        long deadline = System.nanoTime() + timeout.toNanos();
        try {
            while (true) {
                Optional<String> line = unread.poll(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
                if (line == null) {
                    throw failure("printed no line starting with '" + prefix + "' in " + timeout);
                }
                if (line.isEmpty()) {
                    unread.add(line);
                    throw failure("exited with " + awaitExit() + " before a line starting with '" + prefix + "'");
                }
                if (line.get().startsWith(prefix)) {
                    return line.get().substring(prefix.length()).strip();
                }
            }
        } catch (InterruptedException e) {
            throw Await.interrupted(e);
        }
    }

    /** Sends a line, then acts as {@link #awaitLine(String)}. */
    public String ask(String line, String replyPrefix) {
        send(line);
        return awaitLine(replyPrefix);
    }

    /** All that the child has printed, on both streams. */
    public String output() {
        return String.join("", printed);
    }

    /** Closes the child's standard input. */
    public void endInput() {
        input.close();
    }

    /** Waits for the child to end, and returns its exit code. */
    public int awaitExit() {
        return awaitExit(Await.TIMEOUT.multipliedBy(2));
    }

    public int awaitExit(Duration timeout) {
        try {
            if (!process.waitFor(timeout.toMillis(), TimeUnit.MILLISECONDS)) {
                throw failure("did not exit");
            }
            stdout.join(Await.TIMEOUT.toMillis());
            stderr.join(Await.TIMEOUT.toMillis());
            return process.exitValue();
        } catch (InterruptedException e) {
            throw Await.interrupted(e);
        }
    }

    public boolean isAlive() {
        return process.isAlive();
    }

    /** Suspends the child, as a long pause for garbage collection would. */
    public void freeze() {
        OwnedProcess.signal(process, "STOP");
    }

    public void thaw() {
        OwnedProcess.signal(process, "CONT");
    }

    /** {@code kill -9}. Returns when the child is gone. */
    public void kill() {
        OwnedProcess.kill(process);
    }

    @Override
    public void close() {
        kill();
        endInput();
    }

    private AssertionError failure(String what) {
        return new AssertionError("The child JVM " + what + ". Its output:\n" + output());
    }

    private Thread drain(BufferedReader stream, boolean talks) {
        return Daemon.start("child-jvm-output", () -> {
            try (stream) {
                for (String line = stream.readLine(); line != null; line = stream.readLine()) {
                    printed.add(line + "\n");
                    if (talks) {
                        unread.add(Optional.of(line));
                    }
                }
            } finally {
                if (talks) {
                    unread.add(Optional.empty());
                }
            }
        });
    }

    /** How to start a child. One builder can start several. */
    public static final class Builder {
        private final String mainClass;
        private final List<String> options = new ArrayList<>();
        private final Map<String, String> environment = new HashMap<>();
        private String classPath = System.getProperty("java.class.path");
        private String java =
                Path.of(System.getProperty("java.home"), "bin", "java").toString();
        private boolean agent = true;
        private boolean quickStart = true;

        private Builder(String mainClass) {
            this.mainClass = mainClass;
        }

        /** Runs another JDK's {@code java}. */
        public Builder java(String program) {
            java = program;
            return this;
        }

        public Builder withoutAgent() {
            agent = false;
            return this;
        }

        /** Leaves the choice of compiler and collector to the JVM, as measurements need. */
        public Builder withDefaultFlags() {
            quickStart = false;
            return this;
        }

        public Builder classPath(String classPath) {
            this.classPath = classPath;
            return this;
        }

        public Builder jvmOptions(String... more) {
            options.addAll(List.of(more));
            return this;
        }

        public Builder property(String name, Object value) {
            return jvmOptions("-D" + name + "=" + value);
        }

        public Builder environment(String name, String value) {
            environment.put(name, value);
            return this;
        }

        /** Passes Corral's settings as system properties, with {@code corral.} put before each. */
        public Builder settings(Map<String, String> settings) {
            settings.forEach((name, value) -> property("corral." + name, value));
            return this;
        }

        public ChildJvm start(String... arguments) {
            List<String> command = new ArrayList<>();
            command.add(java);
            command.addAll(List.of("-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"));
            if (quickStart) {
                command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"));
            }
            if (agent) {
                String jar = System.getProperty("testkit.agent");
                command.add("-javaagent:" + requireNonNull(jar, "Set testkit.agent to corral-agent.jar's path"));
            }
            command.addAll(options);
            command.addAll(List.of("-cp", classPath, mainClass));
            command.addAll(List.of(arguments));
            ProcessBuilder process = new ProcessBuilder(command);
            process.environment().putAll(environment);
            return new ChildJvm(process);
        }
    }
}

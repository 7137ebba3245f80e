package dev.corral.testkit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.stream.Stream;
import org.testcontainers.containers.BindMode;
import org.testcontainers.containers.Container.ExecResult;
import org.testcontainers.containers.GenericContainer;

/**
 * Runs all of this JVM's Redis processes in one container, which Testcontainers removes when the JVM ends.
 *
 * <p>Sentinel and Cluster tell clients the addresses by which the nodes know each other. With one container, whose
 * ports keep their numbers on the host's loopback, those addresses hold on both sides.
 */
final class DockerHost implements RedisHost {
    private final GenericContainer<?> container = new GenericContainer<>("redis:8-alpine");
    private final Queue<Integer> ports =
            new ArrayDeque<>(Stream.generate(Ports::free).limit(100).toList());

    DockerHost() {
        String temporary = System.getProperty("java.io.tmpdir");
        container.setPortBindings(
                ports.stream().map(port -> Ports.HOST + ":" + port + ":" + port).toList());
        container.withFileSystemBind(temporary, temporary, BindMode.READ_WRITE);
        container.withCreateContainerCmdModifier(
                create -> create.getHostConfig().withInit(true));
        container.withCommand("sleep", "infinity").start();
    }

    @Override
    public synchronized int freePort() {
        int port = ports.remove();
        ports.add(port);
        return port;
    }

    @Override
    public String bindAddress() {
        return "0.0.0.0";
    }

    @Override
    public Running launch(List<String> arguments, Path log) {
        List<String> command =
                new ArrayList<>(List.of("sh", "-c", "redis-server \"$@\" >>\"$0\" 2>&1 & echo $!", log.toString()));
        command.addAll(arguments);
        String pid = exec(command.toArray(String[]::new)).getStdout().strip();
        return new Running() {
            @Override
            public boolean isAlive() {
                return exec("kill", "-0", pid).getExitCode() == 0;
            }

            @Override
            public void signal(String signal) {
                exec("kill", "-" + signal, pid);
            }

            @Override
            public void kill() {
                signal("KILL");
                Await.until("Redis is gone", () -> !isAlive());
            }
        };
    }

    private ExecResult exec(String... command) {
        try {
            return container.execInContainer(command);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw Await.interrupted(e);
        }
    }
}

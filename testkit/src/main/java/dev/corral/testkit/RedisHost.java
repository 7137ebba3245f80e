package dev.corral.testkit;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.testcontainers.DockerClientFactory;

/** Where Redis processes run. */
interface RedisHost {
    /** A port that means the same here and on the host. */
    int freePort();

    /** The address that a server must bind to be reached on this machine's loopback, and nowhere else. */
    String bindAddress();

    /** Starts {@code redis-server}, with its output appended to {@code log}. */
    Running launch(List<String> arguments, Path log);

    /** One Redis process. */
    interface Running {
        boolean isAlive();

        void signal(String signal);

        void kill();
    }

    static RedisHost find() {
        String named = System.getenv("TESTKIT_REDIS_SERVER");
        if (named != null && !named.isEmpty()) {
            if (!Files.isExecutable(Path.of(named))) {
                throw new IllegalStateException("TESTKIT_REDIS_SERVER names " + named + ", which is not a program");
            }
            return new LocalHost(Path.of(named));
        }
        Optional<Path> onPath = Arrays.stream(
                        System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .map(directory -> Path.of(directory, "redis-server"))
                .filter(Files::isExecutable)
                .findFirst();
        if (onPath.isPresent()) {
            return new LocalHost(onPath.get());
        }
        if (DockerClientFactory.instance().isDockerAvailable()) {
            return new DockerHost();
        }
        throw new IllegalStateException("No Redis to start. Put redis-server 6.2 or later on the PATH (apt install"
                + " redis-server, brew install redis), name one in TESTKIT_REDIS_SERVER, or start Docker. Or run"
                + " ./dev test, which installs one.");
    }
}

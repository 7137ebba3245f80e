package dev.corral.tests.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.testkit.RedisServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test an empty project and an empty Redis. The time limit leaves room for a first run's downloads. */
@Timeout(value = 10, unit = TimeUnit.MINUTES)
abstract class Consumer {
    static final String README = "README.md";
    static final String SETUP = "docs/setup.md";

    @TempDir
    static Path repository;

    final RedisServer redis = RedisServer.shared();
    Project project;

    @BeforeAll
    static void install() throws IOException {
        Checkout.linkRepository(repository);
        Checkout.install(repository);
    }

    @BeforeEach
    void newProject(@TempDir Path folder) throws IOException {
        redis.command("FLUSHALL");
        project = new Project(folder, repository);
    }

    void assertSelfCallsApplied(String output) {
        assertThat(output).contains("loads=1 equal=true admitted=4");
        assertThat(redis.keys("shop:*")).contains("shop:cache:product:7");
    }
}

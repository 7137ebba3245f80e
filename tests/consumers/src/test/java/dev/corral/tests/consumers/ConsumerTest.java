package dev.corral.tests.consumers;

import static dev.corral.tests.consumers.Checkout.snippet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.testkit.RedisServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The time limit leaves room for a first run's downloads. */
@Timeout(value = 10, unit = TimeUnit.MINUTES)
class ConsumerTest {
    private static final String README = "README.md";
    private static final String SETUP = "docs/setup.md";

    @TempDir
    static Path repository;

    private final RedisServer redis = RedisServer.shared();
    private Project project;

    @BeforeAll
    static void install() throws IOException {
        Checkout.linkRepository(repository);
        Checkout.install(repository);
    }

    @BeforeEach
    void newProject(@TempDir Path folder) throws IOException {
        redis.command("FLUSHALL");
        project = new Project(folder, repository);
        Files.copy(Checkout.AGENT, folder.resolve("corral-agent.jar"));
    }

    @Test
    void theReadmeAloneSetsUpAFatJarUnderTheAgent() throws Exception {
        assertThat(runAsTheReadmeSays(Poms.BOOT_4, "")).doesNotContain("WARN");
    }

    @Test
    void boot3HasHealthMetersAndTheEndpoint() throws Exception {
        project.sources("actuator");
        project.write("config/application.properties", """
                server.address=127.0.0.1
                server.port=0
                management.endpoints.web.exposure.include=*
                management.endpoint.health.show-details=always
                """);

        String output = runAsTheReadmeSays(Poms.BOOT_3, Poms.starter("-web") + Poms.starter("-actuator"));

        assertThat(output)
                .containsPattern("health/corral -> .*\"status\":\"UP\"")
                .containsPattern("\ncorral -> .*product")
                .containsPattern("metrics -> .*corral\\.redis\\.available");
    }

    @Test
    void buildTimeWeavingWorksWithLombokAndWeavesOnceHoweverOftenItRuns() throws Exception {
        bootSources();
        project.sources("lombok");
        String lombok = "<groupId>org.projectlombok</groupId><artifactId>lombok</artifactId>";
        String processors = processor().replace("</path>", "</path><path>" + lombok + "</path>");
        project.write(
                "pom.xml",
                Poms.boot(
                        Poms.BOOT_4,
                        runtime() + Poms.dependency("org.projectlombok", "lombok", "<scope>provided</scope>"),
                        processors + snippet(SETUP, "xml", "aspectj-maven-plugin")));
        Path woven = project.folder().resolve("target/classes/shop/Catalog.class");

        project.maven("compile");
        byte[] once = Files.readAllBytes(woven);
        project.maven("package");

        assertThat(woven).hasBinaryContent(once);
        assertSelfCallsApplied(project.shell("java -jar target/app.jar"));
    }

    @Test
    void plainJavaNeedsNoBootAndGetsNoOptionalLibrary() throws Exception {
        project.sources("catalog", "plain");
        project.write("pom.xml", Poms.plain(runtime(), processor()));

        project.maven("compile", "dependency:copy-dependencies");

        assertSelfCallsApplied(project.shell(
                "java -javaagent:corral-agent.jar -cp 'target/classes:target/dependency/*' shop.App " + redis.uri()));
        try (Stream<Path> jars = Files.list(project.folder().resolve("target/dependency"))) {
            assertThat(jars.map(jar -> jar.getFileName().toString()))
                    .isNotEmpty()
                    .noneMatch(
                            name -> name.matches(
                                    ".*(boot|web|jdbc|orm|hibernate|security|servlet|micrometer-core|weaver|javapoet|junit).*"));
        }
    }

    @Test
    @Tag("long")
    void anApplicationKeepsItsJedis() throws Exception {
        project.sources("template");
        project.write("config/application.properties", "spring.data.redis.client-type=jedis");

        String output = runAsTheReadmeSays(
                Poms.BOOT_4, Poms.starter("-data-redis") + Poms.dependency("redis.clients", "jedis", ""));

        assertThat(output).contains("value through JedisConnectionFactory");
    }

    @Test
    @Tag("long")
    void anApplicationKeepsItsRedisson() throws Exception {
        project.sources("template");

        String output = runAsTheReadmeSays(
                Poms.BOOT_3,
                Poms.dependency("org.redisson", "redisson-spring-boot-starter", "<version>3.52.0</version>"));

        assertThat(output).contains("value through RedissonConnectionFactory");
    }

    private String runAsTheReadmeSays(String boot, String dependencies) throws IOException, InterruptedException {
        bootSources();
        project.write("pom.xml", Poms.boot(boot, dependencies + runtime(), processor()));
        project.maven("package");
        Files.move(project.folder().resolve("target/app.jar"), project.folder().resolve("app.jar"));
        String output = project.shell(snippet(README, "sh", "-javaagent"));
        assertSelfCallsApplied(output);
        return output;
    }

    private void bootSources() throws IOException {
        project.sources("catalog", "boot");
        project.write("src/main/resources/application.properties", """
                spring.application.name=shop
                spring.data.redis.host=127.0.0.1
                spring.data.redis.port=%d
                """.formatted(redis.port()));
    }

    private void assertSelfCallsApplied(String output) {
        assertThat(output).contains("loads=1 equal=true admitted=4");
        assertThat(redis.keys("shop:*")).contains("shop:cache:product:7");
    }

    private static String runtime() throws IOException {
        return snippet(README, "xml", "corral-runtime");
    }

    private static String processor() throws IOException {
        return snippet(README, "xml", "corral-processor");
    }
}

package dev.corral.tests.consumers;

import static dev.corral.tests.consumers.Checkout.snippet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class MavenTest extends Consumer {
    @Test
    void theReadmeAloneSetsUpAFatJarUnderTheAgent() throws Exception {
        assertThat(runAsTheReadmeSays(Poms.BOOT_4, "")).doesNotContain("WARN");
    }

    @Test
    void boot3HasTheAgentInItsTestsAndHealthMetersAndTheEndpoint() throws Exception {
        bootSources();
        project.sources("actuator", "tested");
        project.write("config/application.properties", """
                server.address=127.0.0.1
                server.port=0
                management.endpoints.web.exposure.include=*
                management.endpoint.health.show-details=always
                """);

        String dependencies = Poms.starter("-web")
                + Poms.starter("-actuator")
                + Poms.dependency("org.junit.jupiter", "junit-jupiter", "<scope>test</scope>")
                + runtime(SETUP);
        project.write(
                "pom.xml",
                Poms.boot(Poms.BOOT_3, dependencies, processor(SETUP) + snippet(SETUP, "xml", "corral-agent")));

        assertThat(project.maven("package")).contains("Tests run: 1, Failures: 0");
        String output = project.shell("java -javaagent:target/corral-agent.jar -jar target/app.jar");

        assertSelfCallsApplied(output);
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
        String processors = processor(SETUP).replace("</path>", "</path><path>" + lombok + "</path>");
        project.write(
                "pom.xml",
                Poms.boot(
                        Poms.BOOT_4,
                        runtime(SETUP) + Poms.dependency("org.projectlombok", "lombok", "<scope>provided</scope>"),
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
        project.write("pom.xml", Poms.plain(runtime(SETUP), processor(SETUP)));

        project.maven("compile", "dependency:copy-dependencies");
        copyAgent();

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
        project.write("pom.xml", Poms.boot(boot, dependencies + runtime(README), processor(README)));
        project.maven("package");
        copyAgent();
        Files.move(project.folder().resolve("target/app.jar"), project.folder().resolve("app.jar"));
        String output = project.shell(snippet(README, "sh", "-javaagent"));
        assertSelfCallsApplied(output);
        return output;
    }

    private void copyAgent() throws IOException {
        Files.copy(Checkout.AGENT, project.folder().resolve("corral-agent.jar"));
    }

    private void bootSources() throws IOException {
        project.sources("catalog", "boot");
        project.write("src/main/resources/application.properties", """
                spring.application.name=shop
                spring.data.redis.host=127.0.0.1
                spring.data.redis.port=%d
                """.formatted(redis.port()));
    }

    private static String runtime(String page) throws IOException {
        return snippet(page, "xml", "corral-runtime");
    }

    private static String processor(String page) throws IOException {
        return snippet(page, "xml", "corral-processor");
    }
}

package dev.corral.tests.consumers;

import static dev.corral.tests.consumers.Checkout.snippet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("long")
class GradleTest extends Consumer {
    private static final String BUILD = """
            plugins { application }
            application { mainClass = "shop.App" }
            repositories {
                mavenLocal { content { includeGroup("dev.corral") } }
                mavenCentral()
            }
            dependencies {
                testImplementation(platform("org.springframework.boot:spring-boot-dependencies:%s"))
                testImplementation("org.junit.jupiter:junit-jupiter")
                testRuntimeOnly("org.junit.platform:junit-platform-launcher")
            }
            tasks.test { useJUnitPlatform() }
            """.formatted(Poms.BOOT_4);

    @Test
    void theAgentReachesTheTestsAndTheApplication() throws Exception {
        setUp(snippet(SETUP, "kotlin", "corral-agent"));

        buildAndRun();

        assertThat(project.folder().resolve("build/agent/corral-agent.jar")).hasSameBinaryContentAs(Checkout.AGENT);
    }

    @Test
    void buildTimeWeavingWeavesOnceAcrossIncrementalBuilds() throws Exception {
        setUp(snippet(SETUP, "kotlin", "aspectjtools"));
        buildAndRun();

        redis.command("FLUSHALL");
        Path app = project.folder().resolve("src/main/java/shop/App.java");
        Files.writeString(app, Files.readString(app) + "class Added {}");

        buildAndRun();
    }

    private void setUp(String weaving) throws IOException {
        project.sources("catalog", "plain", "tested");
        project.write("settings.gradle.kts", "rootProject.name = \"app\"");
        project.write("build.gradle.kts", BUILD + snippet(SETUP, "kotlin", "corral-processor") + weaving);
    }

    private void buildAndRun() throws IOException, InterruptedException {
        assertSelfCallsApplied(project.gradle("--configuration-cache", "build", "run", "--args=" + redis.uri()));
        assertThat(project.folder().resolve("build/test-results/test/TEST-shop.CatalogTest.xml"))
                .content()
                .contains("tests=\"1\" skipped=\"0\" failures=\"0\"");
    }
}

package dev.corral.tests.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Deploys two copies of the checkout, each to a folder of its own. */
@Tag("long")
class ReleaseTest {
    @TempDir
    static Path scratch;

    private static Path first;
    private static Path second;

    @BeforeAll
    static void deployTwice() throws IOException, InterruptedException {
        first = deploy(scratch.resolve("first"));
        second = deploy(scratch.resolve("second"));
    }

    @Test
    void onlyThePublishedModulesAreDeployed() throws IOException {
        try (Stream<Path> artifacts = Files.list(first)) {
            assertThat(artifacts.map(folder -> folder.getFileName().toString().replace("corral-", "")))
                    .containsExactlyInAnyOrderElementsOf(Checkout.PUBLISHED);
        }
    }

    @Test
    void twoBuildsGiveTheSameBytes() throws IOException {
        for (String module : Checkout.PUBLISHED) {
            for (String kind : List.of(".pom", ".jar", "-sources.jar", "-javadoc.jar")) {
                assertThat(file(first, module, kind).toFile().length()).isPositive();
                assertThat(file(first, module, kind)).hasSameBinaryContentAs(file(second, module, kind));
            }
        }
    }

    @Test
    void eachModuleStandsAloneWithItsNameAndLicence() throws IOException {
        for (String module : Checkout.PUBLISHED) {
            Path jar = file(first, module, ".jar");
            assertThat(ModuleFinder.of(jar).find("dev.corral." + module)).isPresent();
            assertThat(entries(jar)).contains("META-INF/LICENSE");
            assertThat(file(first, module, ".pom"))
                    .content()
                    .contains("<license>", "<description>")
                    .doesNotContain("<parent>", "<scope>test", "${");
            assertThat(entries(file(first, module, "-javadoc.jar")))
                    .anyMatch(name -> name.endsWith("package-summary.html"))
                    .noneMatch(name -> name.contains("/internal/"));
        }
    }

    @Test
    void theAgentCarriesTheLicencesOfTheWeaverInIt() throws IOException {
        assertThat(entries(file(first, "agent", ".jar")))
                .contains("META-INF/NOTICE", "LICENSE-AspectJ.adoc", "licenses/LICENSE-EPL-2.0.txt");
    }

    private static Path deploy(Path folder) throws IOException, InterruptedException {
        Project copy = new Project(Files.createDirectories(folder.resolve("checkout")), folder.resolve("local"));
        Checkout.linkRepository(copy.repository());
        copy.shell("tar -c --exclude target --exclude .git --exclude .tools -C '" + Checkout.ROOT + "' . | tar -x");
        Path remote = folder.resolve("remote");
        copy.maven(
                "deploy",
                "-Drelease",
                "-Dquick",
                "-Dmaven.test.skip",
                "-DaltDeploymentRepository=folder::" + remote.toUri());
        return remote.resolve("dev/corral");
    }

    /** A snapshot's name ends in a time and a build number. */
    private static Path file(Path deployed, String module, String kind) throws IOException {
        try (Stream<Path> files =
                Files.list(deployed.resolve("corral-" + module).resolve(Checkout.VERSION))) {
            return files.filter(file -> file.toString().matches(".*\\d" + kind))
                    .findFirst()
                    .orElseThrow();
        }
    }

    private static List<String> entries(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream().map(ZipEntry::getName).toList();
        }
    }
}

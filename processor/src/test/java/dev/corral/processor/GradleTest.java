package dev.corral.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.palantir.javapoet.JavaFile;
import dev.corral.annotations.StampedeSafe;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Needs {@code gradle} on the PATH. */
@Tag("long")
class GradleTest {
    private static final String CACHED = """
            package shop;
            import dev.corral.annotations.*;
            public class %s {
                @StampedeSafe(name = "%<s", ttl = "1m") public String find(%s key) { return ""; }
            }
            """;

    @TempDir
    Path project;

    @Test
    void incrementalBuildsEndWhereACleanBuildDoes() throws IOException, InterruptedException, URISyntaxException {
        Files.writeString(project.resolve("settings.gradle"), "rootProject.name = 'shop'");
        Files.writeString(project.resolve("build.gradle"), """
                plugins { id 'java' }
                dependencies {
                    implementation files('%s')
                    annotationProcessor files('%<s', '%s', '%s')
                }
                """.formatted(
                        home(StampedeSafe.class), home(CorralProcessor.class), home(JavaFile.class)));
        Path sources = project.resolve("src/main/java/shop");
        Build.source(sources, "Place", "package shop; public record Place(String city) {}");
        Build.source(sources, "Query", "package shop; public record Query(Place place) {}");
        Build.source(sources, "Catalog", CACHED.formatted("Catalog", "Query"));
        for (String name : new String[] {"Renamed", "Deleted", "Edited", "Target"}) {
            Build.source(sources, name, CACHED.formatted(name, "long"));
        }
        String evicting =
                "package shop; class Editor { @dev.corral.annotations.Evict(name = \"Target\", declaredIn = Target.class) void drop(%s id) {} }";
        Build.source(sources, "Editor", evicting.formatted("long"));
        gradle("classes");

        Build.source(sources, "Place", "package shop; public record Place(String city, String street) {}");
        Files.delete(sources.resolve("Deleted.java"));
        Files.delete(sources.resolve("Renamed.java"));
        Build.source(sources, "NewName", CACHED.formatted("NewName", "long"));
        Build.source(sources, "Edited", CACHED.formatted("Edited", "String"));
        Build.source(sources, "Editor", evicting.formatted("Integer"));
        assertThat(gradle("classes")).contains("Incremental compilation of");
        Map<String, Integer> incremental = outputs();

        Files.move(project.resolve("build"), project.resolve("earlier"));
        gradle("classes");
        assertThat(incremental).isEqualTo(outputs()).containsKey("META-INF/corral/shop.Target");
    }

    private String gradle(String task) throws IOException, InterruptedException {
        Path log = project.resolve("gradle.log");
        Process process = new ProcessBuilder(
                        "gradle",
                        "--offline",
                        "--no-daemon",
                        "--info",
                        "-g",
                        project.resolve("home").toString(),
                        task)
                .directory(project.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(process.waitFor()).as(Files.readString(log)).isZero();
        } finally {
            process.destroy();
        }
        return Files.readString(log);
    }

    private Map<String, Integer> outputs() throws IOException {
        Path classes = project.resolve("build/classes/java/main");
        Map<String, Integer> contents = new TreeMap<>();
        try (Stream<Path> files = Files.walk(classes)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                contents.put(classes.relativize(file).toString(), Arrays.hashCode(Files.readAllBytes(file)));
            }
        }
        return contents;
    }

    private static Path home(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }
}

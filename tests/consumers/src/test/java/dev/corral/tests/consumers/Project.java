package dev.corral.tests.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A folder outside the checkout, in which commands run on this test's JDK. */
record Project(Path folder, Path repository) {
    private static final String QUICK_JVM = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

    void write(String file, String text) throws IOException {
        Path path = folder.resolve(file);
        Files.createDirectories(path.getParent());
        Files.writeString(path, text);
    }

    /** Adds the files of folders under {@code src/test/projects}; a later one replaces an earlier one's. */
    void sources(String... parts) throws IOException {
        for (String part : parts) {
            try (Stream<Path> files = Files.list(Path.of("src/test/projects", part))) {
                for (Path file : files.toList()) {
                    String sourceSet = file.toString().endsWith("Test.java") ? "test" : "main";
                    write("src/" + sourceSet + "/java/shop/" + file.getFileName(), Files.readString(file));
                }
            }
        }
    }

    String maven(String... arguments) throws IOException, InterruptedException {
        Stream<String> maven =
                Stream.of(System.getProperty("consumers.maven"), "-B", "-ntp", "-Dmaven.repo.local=" + repository);
        return run(Stream.concat(maven, Stream.of(arguments)).toList());
    }

    /** Needs {@code gradle} on the PATH. */
    String gradle(String... arguments) throws IOException, InterruptedException {
        String home = Path.of("target/gradle-home").toAbsolutePath().toString();
        Stream<String> gradle = Stream.of("gradle", "--no-daemon", "-g", home, "-Dmaven.repo.local=" + repository);
        return run(Stream.concat(gradle, Stream.of(arguments)).toList());
    }

    String shell(String line) throws IOException, InterruptedException {
        return run(List.of("sh", "-c", line));
    }

    /** Runs a command, which must succeed, and returns what it printed. */
    private String run(List<String> command) throws IOException, InterruptedException {
        Path log = Files.createTempFile(folder, "command", ".log");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        Map<String, String> environment = builder.environment();
        String jdk = System.getProperty("java.home");
        environment.put("JAVA_HOME", jdk);
        environment.put("PATH", Path.of(jdk, "bin") + File.pathSeparator + environment.get("PATH"));
        environment.merge("MAVEN_OPTS", QUICK_JVM, (users, quick) -> users + " " + quick);
        Process process = builder.start();
        try {
            boolean succeeded = process.waitFor(8, TimeUnit.MINUTES) && process.exitValue() == 0;
            String output = Files.readString(log);
            System.out.println(output);
            assertThat(succeeded)
                    .withFailMessage("%s failed:%n%s", command, output)
                    .isTrue();
            return output;
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
    }
}

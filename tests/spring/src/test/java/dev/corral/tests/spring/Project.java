package dev.corral.tests.spring;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.aspectj.tools.ajc.Main;

/** Builds classes in package {@code app} the way a user's build would, mistakes included. */
public final class Project {
    private static final Pattern TYPE = Pattern.compile("(?:class|interface) (\\w+)");
    private static final List<String> TEST_PATH =
            List.of(System.getProperty("java.class.path").split(File.pathSeparator));

    private final Path sources;
    private final Path classes;

    public Project(Path folder) throws IOException {
        this.sources = Files.createDirectories(folder.resolve("src"));
        this.classes = Files.createDirectories(folder.resolve("classes"));
    }

    /** The entry of the tests' class path that holds this text. */
    public static String library(String part) {
        return TEST_PATH.stream()
                .filter(entry -> entry.contains(part))
                .findFirst()
                .orElseThrow();
    }

    public Path classes() {
        return classes;
    }

    public Project compile(String... types) throws IOException {
        return javac(List.of("-processorpath", String.join(File.pathSeparator, TEST_PATH)), types);
    }

    public Project compileWithoutProcessor(String... types) throws IOException {
        return javac(List.of("-proc:none"), types);
    }

    /** Weaves the compiled classes in place, with their own aspects and those of the libraries. */
    public Project weave(String... aspectLibraries) {
        List<String> arguments = new ArrayList<>(List.of("-17", "-proc:none", "-Xlint:ignore", "-cp", classPath()));
        arguments.addAll(List.of("-inpath", classes.toString(), "-d", classes.toString()));
        Stream.of(aspectLibraries).forEach(library -> arguments.addAll(List.of("-aspectpath", library)));
        List<String> errors = new ArrayList<>();
        Main.bareMain(arguments.toArray(String[]::new), false, errors, errors, null, null, null);
        assertThat(errors).isEmpty();
        return this;
    }

    /** The classes and their libraries, with no weaver and none of the tests' own classes. */
    public String classPath() {
        Stream<String> libraries = TEST_PATH.stream()
                .filter(entry ->
                        !entry.matches(".*(test-classes|corral-agent|aspectjweaver|aspectjtools|spring-aspects).*"));
        return String.join(
                File.pathSeparator,
                Stream.concat(Stream.of(classes.toString()), libraries).toList());
    }

    /** A fresh loader, as DevTools makes for each restart. */
    public URLClassLoader loader() throws IOException {
        return new URLClassLoader(new URL[] {classes.toUri().toURL()}, Project.class.getClassLoader());
    }

    private Project javac(List<String> options, String... types) throws IOException {
        List<String> arguments = new ArrayList<>(options);
        arguments.addAll(Arrays.asList(
                "--release",
                "17",
                "-parameters",
                "-cp",
                classPath(),
                "-d",
                classes.toString(),
                "-s",
                sources.toString()));
        for (String type : types) {
            Matcher name = TYPE.matcher(type);
            assertThat(name.find()).isTrue();
            Path file = sources.resolve(name.group(1) + ".java");
            arguments.add(Files.writeString(
                            file, "package app;\nimport dev.corral.*;\nimport dev.corral.annotations.*;\n" + type)
                    .toString());
        }
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, log, log, arguments.toArray(String[]::new));
        assertThat(status).as(log.toString(StandardCharsets.UTF_8)).isZero();
        return this;
    }
}

package dev.corral.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;

/** One run of a compiler's command line, with the processor, into a folder. */
record Build(Path classes, boolean succeeded, String output, ClassLoader loader) {
    static final String CORRAL = CorralProcessor.class.getName();

    static final String NO_PROCESSOR = "";

    enum Compiler {
        JAVAC,
        ECJ
    }

    record Problem(int line, String text) {}

    /** Compiles with every warning on and fatal. */
    static Build of(Compiler compiler, Path classes, Path... sources) {
        return of(compiler, classes, CORRAL, List.of(), List.of(sources));
    }

    static Build of(Compiler compiler, Path classes, String processors, List<Path> libraries, List<Path> sources) {
        try {
            Files.createDirectories(classes);
            List<URL> urls = new ArrayList<>(List.of(classes.toUri().toURL()));
            StringBuilder classPath = new StringBuilder(System.getProperty("java.class.path"));
            for (Path library : libraries) {
                classPath.append(File.pathSeparator).append(library);
                urls.add(library.toUri().toURL());
            }
            Path generated = Files.createTempDirectory(classes.getParent(), "generated");
            List<String> arguments = new ArrayList<>(List.of(
                    "-cp",
                    classPath.toString(),
                    "-d",
                    classes.toString(),
                    "-s",
                    generated.toString(),
                    "-encoding",
                    "UTF-8",
                    "-g:none"));
            arguments.addAll(
                    processors.equals(NO_PROCESSOR) ? List.of("-proc:none") : List.of("-processor", processors));
            arguments.addAll(
                    compiler == Compiler.ECJ
                            ? List.of(
                                    "-17",
                                    "-Xemacs",
                                    "-warn:-unused,serial,raw,unchecked,deprecation",
                                    "-maxProblems",
                                    "1000")
                            : List.of(
                                    "-Xlint:all,-auxiliaryclass,-path,-classfile,-processing,-serial",
                                    "-Werror",
                                    "-Xmaxerrs",
                                    "1000"));
            sources.forEach(source -> arguments.add(source.toString()));
            StringWriter output = new StringWriter();
            PrintWriter out = new PrintWriter(output, true);
            String[] command = arguments.toArray(String[]::new);
            boolean succeeded = compiler == Compiler.ECJ
                    ? BatchCompiler.compile(command, out, out, null)
                    : ToolProvider.findFirst("javac").orElseThrow().run(out, out, command) == 0;
            return new Build(
                    classes,
                    succeeded,
                    output.toString(),
                    new URLClassLoader(urls.toArray(URL[]::new), Build.class.getClassLoader()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Path fixture(String name) {
        return Path.of("src/test/resources", name).toAbsolutePath();
    }

    static Path source(Path folder, String className, String body) throws IOException {
        return Files.writeString(Files.createDirectories(folder).resolve(className + ".java"), body);
    }

    Build silent() {
        assertThat(output).isEmpty();
        assertThat(succeeded).isTrue();
        return this;
    }

    List<Problem> problems() {
        return Pattern.compile("\\.java:(\\d+): (?:error|warning): (.*)")
                .matcher(output)
                .results()
                .map(match -> new Problem(Integer.parseInt(match.group(1)), match.group(2)))
                .toList();
    }

    /** Calls the static method of that name and number of parameters. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    <T> T call(String className, String methodName, Object... arguments) {
        try {
            Method method = Arrays.stream(loader.loadClass(className).getDeclaredMethods())
                    .filter(candidate ->
                            candidate.getName().equals(methodName) && candidate.getParameterCount() == arguments.length)
                    .findFirst()
                    .orElseThrow();
            method.setAccessible(true);
            return (T) method.invoke(null, arguments);
        } catch (InvocationTargetException e) {
            throw new AssertionError(e.getCause());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}

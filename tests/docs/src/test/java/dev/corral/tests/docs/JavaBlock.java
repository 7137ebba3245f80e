package dev.corral.tests.docs;

import static java.util.stream.Collectors.joining;

import dev.corral.processor.CorralProcessor;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** A Java block of a page, as a source file whose line numbers are the page's. */
final class JavaBlock extends SimpleJavaFileObject {
    private static final Pattern BLOCK =
            Pattern.compile("(?:<!-- expect: (\\w+) -->\n)? *```java\n(.*?)```", Pattern.DOTALL);

    /** The imports that the pages leave out. */
    private static final String HEADER = Stream.of(
                    "dev.corral",
                    "dev.corral.annotations",
                    "dev.corral.keys",
                    "java.math",
                    "java.time",
                    "java.util",
                    "java.util.concurrent",
                    "java.util.function",
                    "org.junit.jupiter.api",
                    "org.springframework.beans.factory.annotation",
                    "org.springframework.boot",
                    "org.springframework.boot.autoconfigure",
                    "org.springframework.boot.test.context",
                    "org.springframework.context.annotation",
                    "org.springframework.data.domain",
                    "org.springframework.jdbc.core",
                    "org.springframework.scheduling.annotation",
                    "org.springframework.stereotype",
                    "org.springframework.transaction.annotation",
                    "org.springframework.web.bind.annotation",
                    "static org.assertj.core.api.Assertions",
                    "static org.junit.jupiter.api.Assertions")
            .map(name -> "import " + name + ".*;")
            .collect(joining(" ", "package manual; ", ""));

    /** The tag of the error that a deliberately wrong block must get. */
    final Optional<String> expectedTag;

    private final String pageName;
    private final String source;

    private JavaBlock(Path page, String text, MatchResult block) {
        super(URI.create("page:/Block" + block.start() + ".java"), Kind.SOURCE);
        expectedTag = Optional.ofNullable(block.group(1));
        pageName = page.getFileName().toString();
        source = HEADER + text.substring(0, block.start(2)).replaceAll("[^\n]", "") + block.group(2);
    }

    static List<JavaBlock> in(Path page) {
        try {
            String text = Files.readString(page);
            return BLOCK.matcher(text)
                    .results()
                    .map(block -> new JavaBlock(page, text, block))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Compiles the blocks together, with the processor, and returns the errors and warnings. */
    static List<String> problems(List<JavaBlock> blocks, Path scratch) throws IOException {
        var diagnostics = new DiagnosticCollector<JavaFileObject>();
        List<String> options = List.of(
                "-Xlint:deprecation,unchecked",
                "-d",
                Files.createTempDirectory(scratch, "classes").toString());
        JavaCompiler.CompilationTask task =
                ToolProvider.getSystemJavaCompiler().getTask(null, null, diagnostics, options, null, blocks);
        task.setProcessors(List.of(new CorralProcessor()));
        task.call();
        return diagnostics.getDiagnostics().stream()
                .filter(found -> found.getKind() != Diagnostic.Kind.NOTE)
                .map(found ->
                        (found.getSource() == null ? "" : found.getSource().getName()) + ":" + found.getLineNumber()
                                + ": " + found.getMessage(null))
                .toList();
    }

    @Override
    public String getName() {
        return pageName;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return source;
    }

    /** A block may declare public types of any name. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        return !simpleName.endsWith("-info");
    }
}

package dev.corral.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.corral.keys.CacheRef;
import dev.corral.processor.Build.Compiler;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ToolchainTest {
    private static final String LOMBOK =
            "lombok.launch.AnnotationProcessorHider$AnnotationProcessor,lombok.launch.AnnotationProcessorHider$ClaimingProcessor";
    private static final String LIBRARY = """
            package library;
            import dev.corral.annotations.*;
            public class Books {
                public record Query(String title, String requestId) {}
                @StampedeSafe(name = "book", ttl = "1m", tags = "shelf:{shelf}")
                @CacheKey(value = "{query}:{shelf}", ignore = "query.requestId")
                private String find(int shelf, Query query) { return ""; }
            }
            """;
    private static final String APP = """
            package app;
            import dev.corral.annotations.*;
            import library.Books;
            public class Editor {
                @WriteThrough(name = "book", key = "{what}:{where}", declaredIn = Books.class)
                @Evict(tags = "shelf:{where}", declaredIn = Books.class)
                String rename(Books.Query what, Long where) { return ""; }
                static Object written() { return EditorKeys.entryWrittenByRename(new Books.Query("a", "1"), 7L); }
                static Object loaded() { return library.BooksKeys.book(7, new Books.Query("a", "2")); }
            }
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void signaturesOfRealApplicationsCompileInSilence(Compiler compiler) {
        Build.of(
                        compiler,
                        folder.resolve("out"),
                        Build.fixture("correct/Applications.java"),
                        Build.fixture("correct/Corners.java"))
                .silent();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void lombokGettersGiveTheSameKeysInEitherOrder(boolean lombokFirst) {
        String processors = lombokFirst ? LOMBOK + "," + Build.CORRAL : Build.CORRAL + "," + LOMBOK;
        Build build = Build.of(
                        Compiler.JAVAC,
                        folder.resolve("out"),
                        processors,
                        List.of(),
                        List.of(Build.fixture("lombok/Accounts.java")))
                .silent();

        assertThat(build.<List<String>>call("bank.Accounts", "keys"))
                .containsExactly("eu:(true,ada,7)", "ada", "(5,a)");
    }

    @ParameterizedTest
    @EnumSource
    void anEvictFindsACacheInAClassFileWithoutParameterNames(Compiler compiler) throws IOException {
        Build library = Build.of(compiler, folder.resolve("library"), Build.source(folder, "Books", LIBRARY))
                .silent();
        Build app = Build.of(
                        compiler,
                        folder.resolve("app"),
                        Build.CORRAL,
                        List.of(library.classes()),
                        List.of(Build.source(folder, "Editor", APP)))
                .silent();

        CacheRef<?> written = app.call("app.Editor", "written");
        assertThat(written).isEqualTo(app.call("app.Editor", "loaded"));
        assertThat(written.key().text()).isEqualTo("(a):7");
        assertThat(written.source().owner().getName()).isEqualTo("library.Books");
    }

    @Test
    void aPartialRecompileGivesWhatACleanBuildDoes() throws IOException {
        Path classes = folder.resolve("out");
        Path books = Build.source(folder, "Books", LIBRARY);
        Path editor = Build.source(folder, "Editor", APP);
        Build.of(Compiler.JAVAC, classes, books, editor).silent();
        byte[] editorKeys = Files.readAllBytes(classes.resolve("app/EditorKeys.class"));

        Build.of(Compiler.JAVAC, classes, Build.CORRAL, List.of(classes), List.of(editor))
                .silent();
        assertThat(classes.resolve("app/EditorKeys.class")).hasBinaryContent(editorKeys);

        Files.writeString(books, LIBRARY.replace("{query}:{shelf}", "v2:{query}:{shelf}"));
        Build edited = Build.of(Compiler.JAVAC, classes, Build.CORRAL, List.of(classes), List.of(books))
                .silent();
        assertThat(edited.<CacheRef<?>>call("app.Editor", "loaded").key().text())
                .isEqualTo("v2:(a):7");
        assertThat(Build.of(Compiler.JAVAC, classes, Build.CORRAL, List.of(classes), List.of(editor))
                        .output())
                .contains("[CorralKeyMismatch]");
    }

    @ParameterizedTest
    @EnumSource
    void typesAndConstantsFromAnotherProcessorAreWaitedFor(Compiler compiler) throws IOException {
        Path source = Build.source(folder, "Late", """
                package late;
                import dev.corral.annotations.*;
                public class Late {
                    record Holder(Made made) {}
                    @StampedeSafe(name = "made", ttl = "1m") Holder find(Made made) { return null; }
                    static Object key() { return LateKeys.made(new Made("x")); }
                }
                class LateConstant {
                    @DistributedLock(name = Made.NAME) void run() {}
                    static Object key() { return LateConstantKeys.lateLock(); }
                }
                """);
        Build build = Build.of(
                        compiler,
                        folder.resolve("out"),
                        Maker.class.getName() + "," + Build.CORRAL,
                        List.of(),
                        List.of(source))
                .silent();

        assertThat(build.<CacheRef<?>>call("late.Late", "key").key().text()).isEqualTo("(x)");
    }

    @Test
    void aKeyTypeThatGainsAFieldBehindTheProcessorsBackIsNoticed() throws IOException, ReflectiveOperationException {
        Path classes = folder.resolve("out");
        Path user = Build.source(
                folder,
                "Finder",
                "interface Finder { @dev.corral.annotations.StampedeSafe(name = \"a\", ttl = \"1s\") String find(Query q); }");
        Build first = Build.of(
                        Compiler.JAVAC, classes, user, Build.source(folder, "Query", "class Query { int shop; }"))
                .silent();
        assertThat(GeneratedCodeTest.describe(first, "Finder")).hasSize(1);

        Build second = Build.of(
                        Compiler.JAVAC, classes, Build.source(folder, "Query", "class Query { int shop; int page; }"))
                .silent();
        assertThatIllegalStateException()
                .isThrownBy(() -> GeneratedCodeTest.describe(second, "Finder"))
                .withMessageStartingWith("Query has gained a field since the keys of Finder were generated");
    }

    @Test
    void gradleIsToldThatTheProcessorIsIsolating() {
        assertThat(CorralProcessor.class.getResourceAsStream("/META-INF/gradle/incremental.annotation.processors"))
                .hasContent(Build.CORRAL + ",isolating");
    }

    @SupportedAnnotationTypes("*")
    public static final class Maker extends AbstractProcessor {
        private boolean done;

        @Override
        public SourceVersion getSupportedSourceVersion() {
            return SourceVersion.latestSupported();
        }

        @Override
        public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
            if (!done) {
                done = true;
                try (Writer out =
                        processingEnv.getFiler().createSourceFile("late.Made").openWriter()) {
                    out.write("package late; public record Made(String code) { static final String NAME = \"late\"; }");
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
            return false;
        }
    }
}

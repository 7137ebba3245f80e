package dev.corral.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import dev.corral.processor.Build.Compiler;
import dev.corral.processor.Build.Problem;
import dev.corral.processor.report.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.JavaFileObject;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each faulty line of the fixture ends in {@code //! Tag: words of the message}. */
class DiagnosticsTest {
    private static final Path MISTAKES = Build.fixture("mistakes/Mistakes.java");

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void oneRunReportsEveryMistakeOnItsLineAndNothingElse(Compiler compiler) throws IOException {
        Build build = Build.of(compiler, folder.resolve("out"), MISTAKES);

        List<Problem> unexplained = new ArrayList<>(build.problems());
        List<String> lines = Files.readAllLines(MISTAKES);
        SoftAssertions softly = new SoftAssertions();
        for (int line = 1; line <= lines.size(); line++) {
            String[] marked = lines.get(line - 1).split("//! ", -1);
            if (marked.length > 1) {
                int number = line;
                String[] expected = marked[1].split(": ", 2);
                boolean found = unexplained.removeIf(problem -> problem.line() == number
                        && problem.text().startsWith("[Corral" + expected[0] + "] ")
                        && problem.text().contains(expected[1]));
                softly.assertThat(found).as("line %d has %s", line, marked[1]).isTrue();
            }
        }
        softly.assertThat(unexplained).isEmpty();
        softly.assertAll();
        assertThat(build.succeeded()).isFalse();
    }

    @Test
    void theFixtureProvokesEveryTagThatOneFileCan() throws IOException {
        String fixture = Files.readString(MISTAKES);
        for (Message message : Message.values()) {
            if (message != Message.CANNOT_WRITE && message != Message.UNRESOLVED) {
                assertThat(fixture).contains("//! " + message.tag().substring("Corral".length()) + ":");
            }
        }
    }

    @Test
    void theCaretStandsOnTheValueAtFault() {
        JavaFileObject source = JavaFileObjects.forSourceString("A", """
                class A {
                @dev.corral.annotations.StampedeSafe(
                name = "a", ttl = "600")
                String find() { return null; } }
                """);

        assertThat(compile(source))
                .hadErrorContaining("[CorralBadDuration] ttl: '600' has no unit")
                .inFile(source)
                .onLine(3)
                .atColumn(19);
    }

    @Test
    void twoMistakesInOneTemplateAreBothReported() {
        Compilation compilation = compile(JavaFileObjects.forSourceString("A", """
                class A {
                @dev.corral.annotations.DistributedLock(name = "a", key = "{shopid}:{usr}")
                void run(long shopId, String user) {} }
                """));

        assertThat(compilation).hadErrorContaining("Did you mean 'shopId'?");
        assertThat(compilation).hadErrorContaining("Did you mean 'user'?");
    }

    @Test
    void aSynchronizedMethodOnlyWarns() {
        Compilation compilation = compile(JavaFileObjects.forSourceString("A", """
                class A { @dev.corral.annotations.DistributedLock(name = "a") synchronized void run() {} }
                """));

        assertThat(compilation).succeeded();
        assertThat(compilation).hadWarningContaining("[CorralSynchronized]");
        assertThat(compilation).generatedSourceFile("AKeys");
    }

    @Test
    void aTypeThatNeverAppearsIsNamedWithoutFollowUpErrors() {
        Compilation compilation = compile(JavaFileObjects.forSourceString("A", """
                class A { @dev.corral.annotations.StampedeSafe(name = "a", ttl = "1s") String find(Absent key) { return null; } }
                """));

        assertThat(compilation)
                .hadErrorContaining("[CorralUnresolved] A cannot be checked, because Absent was not found");
        assertThat(compilation.errors())
                .filteredOn(error -> error.getMessage(null).contains("[Corral"))
                .hasSize(1);
    }

    @Test
    void aClassThatHasTheGeneratedNameIsReported() {
        assertThat(compile(JavaFileObjects.forSourceString("A", """
                class A { @dev.corral.annotations.DistributedLock(name = "a") void run() {} } class AKeys {}
                """))).hadErrorContaining("[CorralCannotWrite]");
    }

    private static Compilation compile(JavaFileObject source) {
        return com.google.testing.compile.Compiler.javac()
                .withProcessors(new CorralProcessor())
                .compile(source);
    }
}

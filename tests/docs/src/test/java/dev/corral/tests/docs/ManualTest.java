package dev.corral.tests.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ManualTest {
    private static final Path ROOT = Path.of(System.getProperty("testkit.root"));
    private static final Pattern LOCAL_LINK = Pattern.compile("]\\((?!https?:)([^)#]+)[^)]*\\)");

    @TempDir
    Path output;

    static Stream<Named<Path>> pages() throws IOException {
        List<Path> pages = new ArrayList<>(List.of(ROOT.resolve("README.md"), ROOT.resolve("CONTRIBUTING.md")));
        try (Stream<Path> files = Files.list(ROOT.resolve("docs"))) {
            files.filter(file -> file.toString().endsWith(".md")).sorted().forEach(pages::add);
        }
        return pages.stream().map(page -> Named.of(ROOT.relativize(page).toString(), page));
    }

    /** The processor's own tests compile the page of errors, whose blocks do not fit together. */
    static Stream<Named<Path>> pagesWithJava() throws IOException {
        return pages().filter(page -> !page.getPayload().endsWith("errors.md"))
                .filter(page -> !JavaBlock.in(page.getPayload()).isEmpty());
    }

    @ParameterizedTest
    @MethodSource("pagesWithJava")
    void theJavaBlocksOfAPageCompileTogetherWithNoWarning(Path page) throws IOException {
        List<JavaBlock> blocks = JavaBlock.in(page);
        List<JavaBlock> right =
                blocks.stream().filter(block -> block.expectedTag.isEmpty()).toList();
        if (!right.isEmpty()) {
            assertThat(JavaBlock.problems(right, output)).isEmpty();
        }
        for (JavaBlock block : blocks) {
            if (block.expectedTag.isPresent()) {
                List<JavaBlock> withWrong =
                        Stream.concat(right.stream(), Stream.of(block)).toList();
                assertThat(JavaBlock.problems(withWrong, output))
                        .anyMatch(problem -> problem.contains("[" + block.expectedTag.get() + "]"));
            }
        }
    }

    @Test
    void aWrongBlockIsReportedAtItsLineOfThePage() throws IOException {
        Path page = Files.writeString(output.resolve("page.md"), """
                # Title

                ```java
                class Catalog {
                    @StampedeSafe(name = "product", ttl = "10")
                    String find(long id) { return ""; }
                }
                ```
                """);

        assertThat(JavaBlock.problems(JavaBlock.in(page), output))
                .singleElement()
                .asString()
                .startsWith("page.md:5: [Corral");
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkToAFileLeadsToOne(Path page) throws IOException {
        assertThat(LOCAL_LINK.matcher(Files.readString(page)).results().map(link -> page.resolveSibling(link.group(1))))
                .filteredOn(Files::notExists)
                .isEmpty();
    }
}

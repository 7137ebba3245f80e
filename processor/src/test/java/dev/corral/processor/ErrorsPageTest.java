package dev.corral.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.processor.Build.Compiler;
import dev.corral.processor.report.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ErrorsPageTest {
    private static final Pattern BLOCK = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL);
    private static final String IMPORTS =
            "import dev.corral.annotations.*; import java.util.*; import org.springframework.scheduling.annotation.Scheduled;\n";

    @TempDir
    Path folder;

    static Stream<String> tags() {
        return Arrays.stream(Message.values()).map(Message::tag).distinct();
    }

    @ParameterizedTest
    @MethodSource("tags")
    void theWrongExampleGivesItsTagAloneAndTheFixedOneNothing(String tag) throws IOException {
        String section = Stream.of(
                        Files.readString(Path.of("../docs/errors.md")).split("\n## "))
                .filter(text -> text.startsWith(tag + "\n"))
                .findFirst()
                .orElseThrow();
        List<MatchResult> blocks = BLOCK.matcher(section).results().toList();

        assertThat(blocks).hasSize(2);
        assertThat(compile("Wrong", blocks.get(0)).problems())
                .filteredOn(problem -> problem.text().startsWith("[Corral"))
                .isNotEmpty()
                .allMatch(problem -> problem.text().startsWith("[" + tag + "]"));
        compile("Fixed", blocks.get(1)).silent();
    }

    private Build compile(String name, MatchResult block) throws IOException {
        return Build.of(Compiler.JAVAC, folder.resolve(name), Build.source(folder, name, IMPORTS + block.group(1)));
    }
}

package dev.corral.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.generated.Durations;
import dev.corral.processor.Build.Compiler;
import dev.corral.processor.read.Template;
import dev.corral.processor.read.TemplateParser;
import dev.corral.processor.read.TemplateParser.Dialect;
import dev.corral.processor.report.Rejection;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParsersTest {
    private static final List<String> TEMPLATE_PIECES = List.of(
            "{",
            "}",
            "{{",
            "}}",
            "{id}",
            "{q.text}",
            "{q}",
            "{q.",
            "id",
            "q",
            "result",
            ".",
            ":",
            "-",
            "|",
            "|hash",
            "@",
            "{@locale}",
            "()",
            "{region()}",
            "#",
            "$",
            " ",
            "\"",
            "\\",
            "\\u002a/",
            "*/",
            "%s",
            "$L",
            "é",
            "\uD83D\uDE00",
            "\uD800",
            "\n",
            "class",
            "<");
    private static final List<String> DURATION_PIECES = List.of(
            "1",
            "0",
            "999999999999",
            "9223372036854775807",
            "-",
            "+",
            ".",
            " ",
            "ms",
            "s",
            "M",
            "h",
            "d",
            "P",
            "T",
            "٣",
            "İ",
            "e9");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"250ms,250", "30S,30000", "10m,600000", "2H,7200000", "1d,86400000", "pt1m30s,90000", "P1D,86400000"})
    void durationsAreReadInAnyLetterCase(String text, long millis) {
        assertThat(Durations.parse(text)).isEqualTo(Duration.ofMillis(millis));
    }

    @Test
    void randomTextGivesADurationOrAMessage() {
        Random random = new Random(1);
        int parsed = 0;
        for (int i = 0; i < 50_000; i++) {
            String text = text(random, DURATION_PIECES);
            try {
                assertThat(Durations.parse(text)).isBetween(Duration.ZERO, Duration.ofDays(3650));
                parsed++;
            } catch (IllegalArgumentException e) {
                assertThat(e.getMessage()).startsWith("'" + text + "' ");
            }
        }
        assertThat(parsed).isGreaterThan(100);
    }

    @Test
    void randomTextGivesATemplateOrADiagnostic() {
        Random random = new Random(2);
        List<Dialect> dialects = List.of(Dialect.values());
        int parsed = 0;
        for (int i = 0; i < 50_000; i++) {
            Dialect dialect = dialects.get(i % dialects.size());
            try {
                Template template = TemplateParser.parse(text(random, TEMPLATE_PIECES), dialect);
                assertThat(template.texts())
                        .hasSize(template.placeholders().size() + 1)
                        .noneMatch(text -> text.contains("{") || text.contains("}"));
                parsed++;
            } catch (Rejection rejection) {
                assertThat(rejection.getMessage()).startsWith("[Corral");
            }
        }
        assertThat(parsed).isGreaterThan(1000);
    }

    @Test
    void randomTextInAnyAttributeGivesWorkingCodeOrADiagnostic() throws IOException {
        Random random = new Random(3);
        List<String> annotations = List.of(
                "@DistributedLock(name = \"a\", key = %s)",
                "@StampedeSafe(name = \"a\", ttl = \"1s\", tags = %s)",
                "@StampedeSafe(name = \"a\", ttl = \"1s\") @CacheKey(value = %s, ignore = {\"id\", \"q\"})",
                "@StampedeSafe(name = \"a\", ttl = \"1s\") @CacheKey(ignore = %s)",
                "@StampedeSafe(name = \"a\", ttl = \"1s\", each = %s, unless = %<s)",
                "@RateLimited(name = \"a\", limit = 1, per = \"1s\", cost = %s)",
                "@RateLimited(name = %s, limit = 1, per = \"1s\")",
                "@Evict(tags = %s)");
        List<String> classes = IntStream.range(0, 400)
                .mapToObj(i -> "class C" + i + " { record Q(String text) {} String region() { return \"\"; } "
                        + annotations.get(i % annotations.size()).formatted(literal(text(random, TEMPLATE_PIECES)))
                        + " String run(long id, Q q) { return \"\"; } }")
                .toList();

        Build all = compile("all", classes);
        assertThat(all.output()).doesNotContain("Exception");
        assertThat(all.problems())
                .isNotEmpty()
                .allMatch(problem -> problem.text().startsWith("[Corral"));

        List<Integer> faulty =
                all.problems().stream().map(problem -> problem.line() - 2).toList();
        List<String> accepted = IntStream.range(0, classes.size())
                .filter(i -> !faulty.contains(i))
                .mapToObj(classes::get)
                .toList();
        assertThat(accepted).hasSizeGreaterThan(20);
        compile("accepted", accepted).silent();
    }

    private Build compile(String name, List<String> classes) throws IOException {
        Path source = Build.source(
                folder.resolve(name), "Random", "import dev.corral.annotations.*;\n" + String.join("\n", classes));
        return Build.of(Compiler.JAVAC, folder.resolve(name).resolve("out"), source);
    }

    private static String text(Random random, List<String> pieces) {
        return random.ints(1 + random.nextInt(4), 0, pieces.size())
                .mapToObj(pieces::get)
                .collect(Collectors.joining());
    }

    private static String literal(String text) {
        return text.chars()
                .mapToObj(c -> String.format(Locale.ROOT, c < 0x80 ? "\\%03o" : "\\u%04x", c))
                .collect(Collectors.joining("", "\"", "\""));
    }
}

package dev.corral.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.keys.Key;
import dev.corral.processor.Build.Compiler;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TimeZone;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs generated builders, compiled without parameter names or debug information. */
class KeyTextTest {
    private static final String SAMPLES = "keys.Samples";
    private static final Map<Compiler, Build> BUILDS = new EnumMap<>(Compiler.class);

    @TempDir
    static Path folder;

    @BeforeAll
    static void compile() {
        for (Compiler compiler : Compiler.values()) {
            BUILDS.put(
                    compiler,
                    Build.of(
                                    compiler,
                                    folder.resolve(compiler.name()),
                                    Build.fixture("keys/Shapes.java"),
                                    Build.fixture("keys/Samples.java"))
                            .silent());
        }
    }

    @ParameterizedTest
    @EnumSource
    void keysHaveTheirPinnedTextsInAnyLocaleAndZone(Compiler compiler) throws IOException {
        List<String> pinned = Files.readAllLines(Build.fixture("keys/pinned.txt"));
        Locale locale = Locale.getDefault();
        TimeZone zone = TimeZone.getDefault();
        try {
            for (String language : List.of("en-US", "tr-TR", "ar-SA-u-nu-arab")) {
                Locale.setDefault(Locale.forLanguageTag(language));
                TimeZone.setDefault(TimeZone.getTimeZone(language.equals("en-US") ? "UTC" : "Asia/Kathmandu"));
                assertThat(BUILDS.get(compiler).<List<String>>call(SAMPLES, "pinned"))
                        .containsExactlyElementsOf(pinned);
            }
        } finally {
            Locale.setDefault(locale);
            TimeZone.setDefault(zone);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "pair",
                "dashed",
                "lettered",
                "nested",
                "map",
                "path",
                "templated",
                "tree",
                "sealed",
                "number",
                "uri"
            })
    void keysAreEqualExactlyWhenArgumentsAre(String shape) {
        Random random = new Random(shape.hashCode());
        Map<String, Object> argumentsByKey = new HashMap<>();
        Map<Object, String> keysByArguments = new HashMap<>();
        int draws = 20_000;
        for (int i = 0; i < draws; i++) {
            Map.Entry<Object, Key> drawn = BUILDS.get(Compiler.JAVAC).call(SAMPLES, "draw", shape, random);
            // Redis compares bytes, in which an unescaped lone surrogate would become a question mark.
            String bytes =
                    new String(drawn.getValue().text().getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);

            assertThat(argumentsByKey.computeIfAbsent(bytes, key -> drawn.getKey()))
                    .isEqualTo(drawn.getKey());
            assertThat(keysByArguments.computeIfAbsent(drawn.getKey(), arguments -> bytes))
                    .isEqualTo(bytes);
            assertThat(drawn.getValue().complete()).isTrue();
            assertThat(bytes).doesNotContain("{", "}");
            if (shape.equals("pair")) {
                assertThat(bytes).containsOnlyOnce(":");
            }
        }
        assertThat(keysByArguments.size())
                .as("both equal and different arguments were drawn")
                .isBetween(100, draws - 100);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "subclass",
                "subclassInParts",
                "subclassInList",
                "nullId",
                "nullIdOfType",
                "hashedNullId",
                "cycle",
                "deep",
                "exploding",
                "ownPageable"
            })
    void aKeyThatCannotTellItsArgumentApartIsIncomplete(String sample) {
        Key key = BUILDS.get(Compiler.JAVAC).call(SAMPLES, "special", sample);

        assertThat(key.complete()).isFalse();
        assertThat(key.text()).doesNotContain("\0").hasSizeLessThan(100);
    }

    @ParameterizedTest
    @ValueSource(strings = {"statelessSubclass", "subclassById", "nullObject", "nullIdAmongAllParts"})
    void aKeyThatMissesNothingIsComplete(String sample) {
        assertThat(BUILDS.get(Compiler.JAVAC)
                        .<Key>call(SAMPLES, "special", sample)
                        .complete())
                .isTrue();
    }

    @Test
    void tenMegabyteArgumentsGiveKeys() {
        for (String sample : List.of("hugeString", "hugeBytes", "hugeList")) {
            Key key = BUILDS.get(Compiler.JAVAC).call(SAMPLES, "special", sample);

            assertThat(key.complete()).isTrue();
            assertThat(key.text().length()).isGreaterThanOrEqualTo(10_000_000);
        }
    }
}

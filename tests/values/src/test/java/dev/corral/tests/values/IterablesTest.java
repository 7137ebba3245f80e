package dev.corral.tests.values;

import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.Corral;
import dev.corral.annotations.CacheKey;
import dev.corral.annotations.Evict;
import dev.corral.annotations.StampedeSafe;
import dev.corral.annotations.WriteThrough;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Arguments that give their elements only once. */
class IterablesTest {
    static final class Words {
        private int loads;

        @StampedeSafe(name = "joined", ttl = "1h", tags = "words:{words}")
        @CacheKey("{words|hash}")
        String join(Iterable<String> words) {
            loads++;
            return String.join(",", words);
        }

        @StampedeSafe(name = "tagged", ttl = "1h", tags = "words:{words}")
        @CacheKey(ignore = "words")
        int tagged(Iterable<String> words) {
            return ++loads;
        }

        @StampedeSafe(name = "word", ttl = "1h")
        int version(String word) {
            return ++loads;
        }

        @Evict(name = "joined", key = "{words|hash}")
        String evict(Iterable<String> words) {
            return String.join(",", words);
        }

        @Evict(tags = "words:{words}")
        void evictTag(Iterable<String> words) {}

        @WriteThrough(name = "joined", key = "{words|hash}")
        String write(Iterable<String> words) {
            return "written";
        }

        @Evict(name = "word", each = "words")
        String evictEach(Iterable<String> words) {
            return String.join(",", words);
        }
    }

    private final Corral corral =
            Corral.builder().memory().namespace("iterables").start();
    private final Words words = new Words();

    @AfterEach
    void stop() {
        corral.close();
    }

    private static Iterable<String> once(String... elements) {
        Iterator<String> iterator = List.of(elements).iterator();
        return () -> iterator;
    }

    @Test
    void theMethodGetsTheElementsAndNothingIsStored() {
        assertThat(words.join(once("a", "b"))).isEqualTo("a,b");
        assertThat(words.join(once("c"))).isEqualTo("c");
        assertThat(words.evict(once("d"))).isEqualTo("d");
        assertThat(words.tagged(once("a"))).isNotEqualTo(words.tagged(once("a")));
    }

    @Test
    void everyKindOfEvictReachesTheEntryOfAnEqualList() {
        for (Consumer<Iterable<String>> evict : List.<Consumer<Iterable<String>>>of(
                words::evict,
                words::evictTag,
                words::write,
                some -> corral.evict(IterablesTest_WordsKeys.joined(some)))) {
            words.join(List.of("a"));
            int loads = words.loads;
            words.join(List.of("a"));
            assertThat(words.loads).isEqualTo(loads);

            evict.accept(once("a"));

            assertThat(words.join(List.of("a"))).isEqualTo("a");
            assertThat(words.loads).isEqualTo(loads + 1);
        }
    }

    @Test
    void anEvictOfEachElementLeavesThemForTheMethod() {
        int evicted = words.version("a");
        int kept = words.version("b");

        assertThat(words.evictEach(once("a", "a"))).isEqualTo("a,a");

        assertThat(words.version("a")).isNotEqualTo(evicted);
        assertThat(words.version("b")).isEqualTo(kept);
    }
}

package dev.corral.tests.values;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.corral.internal.codec.Codecs;
import dev.corral.internal.codec.Immutability;
import dev.corral.internal.codec.ValueCodec;
import java.lang.ref.WeakReference;
import java.net.URLClassLoader;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShapesTest {
    private static final String SOURCE = """
            import java.util.*;
            public final class Shop {
                final List<Map<String, Line>> lines = List.of(Map.of("a", new Line(1, Size.S, new Card(), null)));
                final int floor = 1; final long area = 2;
            }
            record Line(long cents, Size size, Payment payment, Shop branch) {}
            enum Size { S, M }
            sealed interface Payment {}
            record Card() implements Payment {} record Cash() implements Payment {}
            final class Unused {}
            """;

    @TempDir
    static Path directory;

    private static Release original;

    @BeforeAll
    static void compileTheOriginal() throws Exception {
        original = Release.compile(directory, "-proc:none", SOURCE);
    }

    private static long shapeOf(Release release) throws Exception {
        try (URLClassLoader loader = release.newLoader()) {
            return new Codecs(1).forType(loader.loadClass("shop.Shop")).shape();
        }
    }

    private static long shapeAfter(String before, String after) throws Exception {
        assertThat(SOURCE).contains(before);
        return shapeOf(Release.compile(directory, "-proc:none", SOURCE.replace(before, after)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    record Cash()              | record Cash(int change)
                    long cents                 | long pence
                    long cents                 | int cents
                    long cents                 | Integer cents
                    int floor                  | Integer floor
                    final int floor            | final transient int floor
                    Map<String, Line>          | Map<Object, Line>
                    S, M                       | S, M, L
                    S, M                       | M, S
                    final class Unused {}      | record Voucher() implements Payment {}
                    """)
    void aChangeToTheDataAtAnyDepthChangesTheShape(String before, String after) throws Exception {
        assertThat(shapeAfter(before, after)).isNotEqualTo(shapeOf(original));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    final int floor = 1; final long area = 2; | private long area; int floor;
                    final int floor = 1;                      | int floor; static int count; transient int memo; void open() {}
                    record Card() implements Payment {} record Cash() | record Cash() implements Payment {} record Card()
                    """)
    void aChangeThatLeavesTheDataAloneKeepsTheShape(String before, String after) throws Exception {
        assertThat(shapeAfter(before, after)).isEqualTo(shapeOf(original));
    }

    @Test
    void aRestartedApplicationReadsTheOldEntryAndItsOldLoaderIsCollected() throws Exception {
        URLClassLoader first = original.newLoader();
        byte[] entry = storeAShop(first);
        first.close();
        WeakReference<ClassLoader> old = new WeakReference<>(first);
        first = null;

        try (URLClassLoader second = original.newLoader()) {
            ValueCodec codec = new Codecs(1_000).forType(second.loadClass("shop.Shop"));
            assertThat(codec.decode(entry, 0, entry.length).getClass().getClassLoader())
                    .isSameAs(second);
        }
        await().until(() -> {
            System.gc();
            return old.get() == null;
        });
    }

    private static byte[] storeAShop(ClassLoader loader) throws Exception {
        Object shop = loader.loadClass("shop.Shop").getConstructor().newInstance();
        assertThat(Immutability.ofArgument(shop)).isTrue();
        return new Codecs(1_000).forType(shop.getClass()).encode(shop);
    }
}

package dev.corral.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static com.google.testing.compile.Compiler.javac;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import dev.corral.generated.ClassDescription;
import dev.corral.generated.Inputs;
import dev.corral.generated.MethodDescription;
import dev.corral.keys.CacheRef;
import dev.corral.keys.Key;
import dev.corral.keys.Source;
import dev.corral.keys.TagRef;
import dev.corral.processor.Build.Compiler;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GeneratedCodeTest {
    private static final Path CATALOG = Build.fixture("golden/Catalog.java");

    @TempDir
    static Path folder;

    private static Build build;

    @BeforeAll
    static void compile() {
        build = Build.of(Compiler.JAVAC, folder.resolve("out"), CATALOG).silent();
    }

    @Test
    void sourcesEqualTheGoldenFilesAndRaiseNoLint() throws IOException {
        Compilation compilation = javac().withProcessors(new CorralProcessor())
                .withOptions("-Xlint:all,-path", "-Xdoclint:all,-missing")
                .compile(JavaFileObjects.forSourceString("shop.Catalog", Files.readString(CATALOG)));

        assertThat(compilation).succeededWithoutWarnings();
        for (String name : List.of("CatalogKeys", "Catalog_Corral", "Catalog_DataKeys")) {
            assertThat(compilation)
                    .generatedSourceFile("shop." + name)
                    .contentsAsString(UTF_8)
                    .isEqualTo(Files.readString(Build.fixture("golden/" + name + ".txt")));
        }
    }

    @Test
    void eachClassIsInTheIndex() {
        assertThat(build.classes().resolve(ClassDescription.INDEX + "shop.Catalog"))
                .isEmptyFile();
        assertThat(build.classes().resolve(ClassDescription.INDEX + "shop.Catalog$Data"))
                .isEmptyFile();
    }

    @Test
    void aLoadABulkElementAnEvictAndAWriteThroughMeetInOneEntry() throws ReflectiveOperationException {
        CacheRef<?> entry = new CacheRef<>(
                new Source(build.loader().loadClass("shop.Catalog"), "product"), new Key("10001", true), List.of());

        assertThat(method("find").entry(call(10001L), null)).isEqualTo(entry);
        assertThat(method("findAll").entry(call(List.of()), 10001L)).isEqualTo(entry);
        assertThat(method("reprice").evictedEntry(0, call(10001L, 3L), null, null))
                .isEqualTo(entry);
        assertThat(method("viewed").evictedEntry(0, call(1L, List.of()), 10001L, null))
                .isEqualTo(entry);
        assertThat(method("save").writtenEntry(0, call("tea"), product(10001, BigDecimal.ONE)))
                .isEqualTo(entry);
        assertThat(method("save").writeReadsResult(0)).isTrue();
        assertThat(method("reprice").evictReadsResult(0)).isFalse();
        assertThat(method("viewed").parameter("related")).isEqualTo(1);
    }

    @Test
    void templatesReadPropertiesMethodsAndAmbientValues() throws ReflectiveOperationException {
        MethodDescription search = method("search");
        Inputs call = call(make("shop.Catalog$Query", 3L, "green tea", Set.of("b", "a"), "request-1"), new Object());

        assertThat(search.entry(call, null).key().text()).isEqualTo("eu:(3,green%20tea,<a,b>)");
        assertThat(search.entry(call, null).tags()).containsExactly(new TagRef(new Key("shop:3", true)));
        assertThat(method("reprice").evictedTags(1, call(1L, 3L), null))
                .isEqualTo(search.entry(call, null).tags());
        assertThat(search.limit(0, call).key().text()).isEqualTo("3");
        assertThat(search.limit(1, call).key().text()).isEqualTo("%3A%3A1");
        assertThat(search.cost(0, call)).isEqualTo(2);
        assertThat(search.cost(1, call)).isEqualTo(1);
        assertThat(search.cost(0, call(null, null))).isNegative();
        assertThat(search.callsMethods()).isTrue();
        assertThat(search.signature()).isEqualTo("search(shop.Catalog$Query,java.lang.Object)");
    }

    @Test
    void namedMethodsAreCalled() throws Throwable {
        assertThat(method("find").fallback("unknown", call(1L))).isEqualTo(Optional.empty());
        assertThat(method("reprice").fallback("later", call(1L, 2L))).isNull();
        assertThat(method("find").unless(call(1L), Optional.of(product(1, BigDecimal.ZERO))))
                .isTrue();
        assertThat(method("find").unless(call(1L), Optional.empty())).isFalse();
        assertThat(method("search").condition(call(make("shop.Catalog$Query", 3L, "", Set.of("a"), ""), null)))
                .isFalse();
    }

    @Test
    void aQuestionThatTheAnnotationsDidNotRaiseAsksForARebuild() {
        assertThatIllegalStateException()
                .isThrownBy(() -> method("find").lock(call(1L)))
                .withMessageContaining("Rebuild");
    }

    @Test
    void anInterfaceOfRedisKeysNeedsNoDescription() {
        assertThat(build.classes().resolve("shop/Catalog_DataKeys.class")).exists();
        assertThat(build.classes().resolve("shop/Catalog_Data_Corral.class")).doesNotExist();
    }

    @Test
    void aClassWithHundredsOfMethodsDescribesEachOne() throws IOException, ReflectiveOperationException {
        String methods = IntStream.range(0, 300)
                .mapToObj(i -> "@dev.corral.annotations.DistributedLock(name = \"n" + i + "\") void m" + i + "() {}")
                .collect(Collectors.joining("\n"));
        Build large = Build.of(
                        Compiler.JAVAC,
                        folder.resolve("large"),
                        Build.source(folder, "Large", "class Large {" + methods + "}"))
                .silent();

        assertThat(describe(large, "Large"))
                .map(method ->
                        method.lock(new Call(null, new Object[0])).source().name())
                .isEqualTo(IntStream.range(0, 300).mapToObj(i -> "n" + i).toList());
    }

    static List<MethodDescription> describe(Build build, String className) throws ReflectiveOperationException {
        return ((ClassDescription) build.loader()
                        .loadClass(ClassDescription.nameFor(className))
                        .getConstructor()
                        .newInstance())
                .methods();
    }

    private static MethodDescription method(String name) throws ReflectiveOperationException {
        return describe(build, "shop.Catalog").stream()
                .filter(method -> method.signature().startsWith(name + "("))
                .findFirst()
                .orElseThrow();
    }

    private static Object product(long id, BigDecimal price) throws ReflectiveOperationException {
        return make("shop.Catalog$Product", id, "tea", price);
    }

    private static Object make(String className, Object... arguments) throws ReflectiveOperationException {
        return build.loader().loadClass(className).getConstructors()[0].newInstance(arguments);
    }

    private static Inputs call(Object... arguments) throws ReflectiveOperationException {
        return new Call(make("shop.Catalog"), arguments);
    }

    @SuppressWarnings("ArrayRecordComponent")
    record Call(Object target, Object[] arguments) implements Inputs {
        @Override
        public String principal() {
            return "ada";
        }

        @Override
        public String clientIp() {
            return "::1";
        }

        @Override
        public Locale locale() {
            return Locale.UK;
        }
    }
}

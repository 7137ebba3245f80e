package dev.corral.tests.spring.stops;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.corral.annotations.CacheKey;
import dev.corral.annotations.StampedeSafe;
import dev.corral.tests.spring.Apps;
import dev.corral.tests.spring.Project;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.cache.annotation.CacheConfig;
import org.springframework.cache.annotation.CacheEvict;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Scope;
import org.springframework.core.io.DefaultResourceLoader;

@ExtendWith(OutputCaptureExtension.class)
class StartupStopsTest {
    private static final String LOCKED = """
            public class Base {
              @DistributedLock(name = "job", key = "{id}") public void run(long id) {}
            }""";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anUnprocessedClassStopsStartUpWithTheLineToAdd(boolean lazy, CapturedOutput output) throws Exception {
        try (URLClassLoader loader =
                new Project(folder).compileWithoutProcessor(LOCKED).loader()) {
            Apps.stop(app(loader, "app.Base"), "spring.main.lazy-initialization=" + lazy);
        }
        assertThat(output)
                .contains(
                        "APPLICATION FAILED TO START",
                        "app.Base has Corral annotations but was not processed",
                        "<annotationProcessorPaths>");
    }

    @Test
    void generatedCodeOfAnotherVersionStopsStartUpWithTheFix() throws Exception {
        Project project = new Project(folder)
                .compile(LOCKED)
                .compileWithoutProcessor("public class Gone {}", "public class Base_Corral extends Gone {}");
        Files.delete(project.classes().resolve("app/Gone.class"));
        try (URLClassLoader loader = project.loader()) {
            assertThat(Apps.stop(app(loader, "app.Base")))
                    .hasMessageContainingAll("app.Base does not fit this version", "Rebuild");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "void other() { super.run(1); }"})
    void anOverrideThatDropsAnAnnotationStopsStartUp(String more) throws Exception {
        Project project = new Project(folder)
                .compile(LOCKED)
                .compileWithoutProcessor(
                        "public class Child extends Base { @Override public void run(long id) {} " + more + " }");
        try (URLClassLoader loader = project.loader()) {
            assertThat(Apps.stop(app(loader, "app.Child")))
                    .hasMessageContainingAll(
                            "app.Child.run overrides app.Base.run", "@DistributedLock(key = \"{id}\", name = \"job\")");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "java.util.List.of(id).forEach(super::run);",
                "helper(id);",
                "new Runnable() { public void run() { Child.super.run(id); } }.run();"
            })
    void anOverrideMayCallSuperIndirectly(String body) throws Exception {
        Project project = new Project(folder).compile(LOCKED).compileWithoutProcessor("""
                public class Child extends Base {
                  @Override public void run(long id) { %s }
                  private void helper(long id) { super.run(id); }
                }""".formatted(body));
        try (URLClassLoader loader = project.loader();
                ConfigurableApplicationContext context = Apps.run(app(loader, "app.Child"))) {
            assertThat(context.isRunning()).isTrue();
        }
    }

    @Test
    void theIndexEntryOfADeletedClassIsSkipped() throws Exception {
        Project project = new Project(folder).compile(LOCKED, "public class Empty {}");
        Files.delete(project.classes().resolve("app/Base.class"));
        try (URLClassLoader loader = project.loader();
                ConfigurableApplicationContext context = Apps.run(app(loader, "app.Empty"))) {
            assertThat(context.isRunning()).isTrue();
        }
    }

    @Test
    void twoBeansThatWouldShareEntriesStopStartUp() {
        assertThat(Apps.stop(Apps.of(TwoWarehouses.class)))
                .hasMessageContainingAll("'north'", "'south'", "cache 'stock'", "{scope()}");
    }

    @Test
    void prototypesMayShareEntriesOnlyWhileTheyAreAlike() {
        try (ConfigurableApplicationContext context = Apps.run(Apps.of(Clients.class))) {
            assertThat(context.getBean(Client.class, "eu").get("/x")).isEqualTo("eu/x 1");
            assertThat(context.getBean(Client.class, "eu").get("/x")).isEqualTo("eu/x 1");
            assertThatThrownBy(() -> context.getBean(Client.class, "us"))
                    .hasMessageContainingAll("differ in Client.host", "{scope()}");
        }
    }

    @Test
    void twoBeansWhoseKeyTellsThemApartKeepTheirOwnEntries() {
        try (ConfigurableApplicationContext context = Apps.run(Apps.of(TwoShops.class))) {
            assertThat(context.getBean("east", Shop.class).sign(1)).isEqualTo("east");
            assertThat(context.getBean("west", Shop.class).sign(1)).isEqualTo("west");
        }
    }

    @Test
    void twoBeansShareEntriesWhenTheKeySaysSo() {
        try (ConfigurableApplicationContext context = Apps.run(Apps.of(TwoMirrors.class))) {
            assertThat(context.getBean("first", Mirror.class).page(1)).isEqualTo("first");
            assertThat(context.getBean("second", Mirror.class).page(1)).isEqualTo("first");
        }
    }

    @Test
    void aSpringCacheAnnotationThatNamesACorralCacheStopsStartUp() {
        assertThat(Apps.stop(Apps.of(Warehouse.class, HalfMoved.class)))
                .hasMessageContainingAll("HalfMoved.restock", "cache 'stock'", "@Evict(name = \"stock\"");
    }

    @Test
    void aFinalImplementationOfAnAnnotatedInterfaceMethodStopsStartUp() {
        assertThat(Apps.stop(Apps.of(FinalRates.class)))
                .hasMessageContainingAll("A proxy cannot reach", "FinalRates.rate");
    }

    @Test
    void aSelfCallThatMissesAnInterfacesAnnotationIsReported(CapturedOutput output) {
        Apps.run(Apps.of(SelfCallingRates.class)).close();
        assertThat(output).contains("SelfCallingRates seems to call its own rate()");
    }

    private static SpringApplicationBuilder app(ClassLoader loader, String bean) throws ClassNotFoundException {
        return Apps.of(loader.loadClass(bean)).resourceLoader(new DefaultResourceLoader(loader));
    }

    static class Warehouse {
        @StampedeSafe(name = "stock", ttl = "1h")
        int stock(long id) {
            return 1;
        }
    }

    static class TwoWarehouses {
        @Bean
        Warehouse north() {
            return new Warehouse();
        }

        @Bean
        Warehouse south() {
            return new Warehouse();
        }
    }

    static final class Client {
        private final String host;
        private final AtomicInteger calls;

        Client(String host, AtomicInteger calls) {
            this.host = host;
            this.calls = calls;
        }

        @StampedeSafe(name = "client", ttl = "1h")
        String get(String path) {
            return host + path + " " + calls.incrementAndGet();
        }
    }

    static class Clients {
        @Bean
        @Scope("prototype")
        Client client(String host) {
            return new Client(host, new AtomicInteger());
        }
    }

    record Shop(String scope) {
        @StampedeSafe(name = "sign", ttl = "1h")
        @CacheKey("{scope()}:{id}")
        String sign(long id) {
            return scope;
        }
    }

    record Mirror(String name) {
        @StampedeSafe(name = "mirrored", ttl = "1m")
        @CacheKey(ignore = "this")
        String page(long id) {
            return name;
        }
    }

    static class TwoMirrors {
        @Bean
        Mirror first() {
            return new Mirror("first");
        }

        @Bean
        Mirror second() {
            return new Mirror("second");
        }
    }

    static class TwoShops {
        @Bean
        Shop east() {
            return new Shop("east");
        }

        @Bean
        Shop west() {
            return new Shop("west");
        }
    }

    @CacheConfig(cacheNames = "stock")
    static class HalfMoved {
        @CacheEvict
        void restock(long id) {}
    }

    interface Rates {
        @StampedeSafe(name = "rate", ttl = "1h")
        int rate();
    }

    static class FinalRates implements Rates {
        @Override
        public final int rate() {
            return 1;
        }
    }

    static class SelfCallingRates implements Rates {
        @Override
        public int rate() {
            return 1;
        }

        int doubled() {
            return 2 * rate();
        }
    }
}

package dev.corral.tests.failures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.corral.Corral;
import dev.corral.CorralSetupException;
import dev.corral.TenantResolver;
import dev.corral.testkit.ThreadTenant;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Two classes declare one cache, lock or queue differently, which the compiler does not compare. */
class NamesakesTest {
    private static final String SOURCE = """
            package rival;

            import dev.corral.annotations.*;

            class First {
                @StampedeSafe(name = "n", ttl = "1m") String find(long id) { return null; }
                @WriteBehind(name = "n") void save() {}
                @DistributedLock(name = "n", key = "{id}") void lock(long id) {}
            }

            class Second { %s }
            """;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "@StampedeSafe(name = \"n\", ttl = \"1m\") Long find(long id) { return null; } | value type",
                "@StampedeSafe(name = \"n\", ttl = \"2m\") String find(long id) { return null; } | ttl=PT2M",
                "@StampedeSafe(name = \"n\", ttl = \"1m\") String find(String id) { return null; } | can give one text",
                "@DistributedLock(name = \"n\", key = \"{id}\") void lock(long[] id) {} | form of key",
                "@WriteBehind(name = \"n\", global = true) void save() {} | value of global"
            })
    void aDisagreementStopsStartUpAndNamesBothClasses(String method, String difference, @TempDir Path module)
            throws IOException {
        Path source = Files.writeString(module.resolve("First.java"), SOURCE.formatted(method));
        String classPath = System.getProperty("java.class.path");
        String[] options = {"-cp", classPath, "-processorpath", classPath, "-d", module.toString(), source.toString()};
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, options))
                .isZero();

        Corral.Builder builder = Corral.builder()
                .memory()
                .namespace("test")
                .set("packages", "rival")
                .tenants(new Tenants());
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {module.toUri().toURL()}, before)) {
            thread.setContextClassLoader(loader);
            assertThatThrownBy(() -> builder.start().close())
                    .isInstanceOf(CorralSetupException.class)
                    .hasMessageContainingAll("'n'", difference, "rival.First.", "rival.Second.");
        } finally {
            thread.setContextClassLoader(before);
        }
    }

    private static final class Tenants extends ThreadTenant implements TenantResolver {}
}

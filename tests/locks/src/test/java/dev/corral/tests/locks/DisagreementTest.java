package dev.corral.tests.locks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.corral.CorralSetupException;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A class from another module declares {@link Vault}'s lock differently, which no compiler run sees. */
class DisagreementTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "key = \"{id}\", lease = \"1m\" | lease",
                "key = \"id:{id}\" | form of key",
                "maxWait = \"1s\" | form of key"
            })
    void stopsStartUpAndNamesBothMethods(String attributes, String difference, @TempDir Path module)
            throws IOException {
        Path source = Files.writeString(module.resolve("Rival.java"), """
                package rival;

                class Rival {
                    @dev.corral.annotations.DistributedLock(name = "account", %s)
                    void pay(String id) {}
                }
                """.formatted(attributes));
        String classPath = System.getProperty("java.class.path");
        String[] options = {"-cp", classPath, "-processorpath", classPath, "-d", module.toString(), source.toString()};
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, options))
                .isZero();

        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {module.toUri().toURL()}, before)) {
            thread.setContextClassLoader(loader);
            assertThatThrownBy(() -> Nodes.node(Map.of()).memory().start().close())
                    .isInstanceOf(CorralSetupException.class)
                    .hasMessageContainingAll("'account' has another " + difference, "rival.Rival.pay", ".account");
        } finally {
            thread.setContextClassLoader(before);
        }
    }
}

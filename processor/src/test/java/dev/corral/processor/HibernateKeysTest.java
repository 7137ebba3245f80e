package dev.corral.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.keys.Key;
import dev.corral.processor.Build.Compiler;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HibernateKeysTest {
    @TempDir
    Path folder;

    @Test
    void aProxyGivesItsEntitysKeyWithoutBeingLoadedAndAnUnsavedEntityNone() {
        Build build = Build.of(Compiler.JAVAC, folder.resolve("out"), Build.fixture("hibernate/Clinic.java"))
                .silent();

        assertThat(build.<Map<String, Object>>call("clinic.Clinic", "observe"))
                .containsEntry("unsaved", new Key("!", false))
                .containsEntry("saved", new Key("1", true))
                .containsEntry("proxy", new Key("1", true))
                .containsEntry("through a lazy association", new Key("1", true))
                .containsEntry("loaded", false);
    }
}

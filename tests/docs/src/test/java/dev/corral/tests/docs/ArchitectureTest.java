package dev.corral.tests.docs;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.corral.Corral;
import dev.corral.annotations.StampedeSafe;
import dev.corral.processor.CorralProcessor;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses PUBLISHED = new ClassFileImporter()
            .importUrls(Stream.of(StampedeSafe.class, CorralProcessor.class, Corral.class)
                    .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                    .toList());

    @Test
    void noPackagesFormACycle() {
        slices().matching("dev.(**)").should().beFreeOfCycles().check(PUBLISHED);
    }

    @ParameterizedTest
    @CsvSource({
        "org.aspectj..,           dev.corral.internal.weave",
        "io.lettuce..,            dev.corral.internal.redis.link",
        "tools.jackson..,         dev.corral.internal.codec",
        "com.palantir.javapoet.., dev.corral.processor.write"
    })
    void onlyOnePackageKnowsALibrary(String library, String owner) {
        noClasses()
                .that()
                .resideOutsideOfPackage(owner)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(PUBLISHED);
    }
}

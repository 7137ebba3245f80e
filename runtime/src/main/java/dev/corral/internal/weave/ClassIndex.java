package dev.corral.internal.weave;

import dev.corral.CorralSetupException;
import dev.corral.generated.ClassDescription;
import dev.corral.internal.engine.Descriptions;
import dev.corral.internal.support.Settings;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.util.StringUtils;

/** The annotated classes that the processor listed, in every jar and folder of the class path. */
public final class ClassIndex {
    private ClassIndex() {}

    /** Loads, but does not initialize, those within {@code corral.packages}. */
    public static List<Class<?>> load(Settings settings, ClassLoader loader) {
        List<String> packages = List.of(StringUtils.tokenizeToStringArray(settings.text("packages", ""), ","));
        return names(loader)
                .filter(name ->
                        packages.isEmpty() || packages.stream().anyMatch(wanted -> name.startsWith(wanted + ".")))
                .<Class<?>>flatMap(name -> find(name, loader).stream())
                .toList();
    }

    private static Stream<String> names(ClassLoader loader) {
        try {
            Resource[] entries = new PathMatchingResourcePatternResolver(loader)
                    .getResources("classpath*:" + ClassDescription.INDEX + "*");
            return Arrays.stream(entries)
                    .flatMap(entry -> Stream.ofNullable(entry.getFilename()))
                    .map(name -> StringUtils.uriDecode(name, StandardCharsets.UTF_8))
                    .distinct()
                    .sorted();
        } catch (IOException e) {
            throw new CorralSetupException(
                    "Corral cannot list " + ClassDescription.INDEX + ".", "Check the class path.", e);
        }
    }

    private static Optional<Class<?>> find(String name, ClassLoader loader) {
        try {
            Class<?> type = Class.forName(name, false, loader);
            return Arrays.stream(type.getDeclaredMethods()).anyMatch(Descriptions::annotated)
                    ? Optional.of(type)
                    : Optional.empty();
        } catch (ClassNotFoundException deletedSinceTheLastCleanBuild) {
            return Optional.empty();
        } catch (LinkageError e) {
            throw new CorralSetupException(
                    name + " has Corral annotations but cannot be loaded: " + e + ".",
                    "Add what it needs to the class path, or list the packages that this application uses in corral.packages.",
                    e);
        }
    }
}

package dev.corral.tests.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a user gets from this build: the published jars and POMs, and the manual's snippets. */
final class Checkout {
    static final Path ROOT = Path.of(System.getProperty("testkit.root"));
    static final Path AGENT = Path.of(System.getProperty("testkit.agent"));
    static final String VERSION = System.getProperty("consumers.version");
    static final List<String> PUBLISHED = List.of("annotations", "processor", "runtime", "agent");

    private Checkout() {}

    /** The first block of a page, in that language, that holds the text. */
    static String snippet(String page, String language, String text) throws IOException {
        List<String> blocks = Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(ROOT.resolve(page)))
                .results()
                .map(block -> block.group(1))
                .filter(block -> block.contains(text))
                .toList();
        assertThat(blocks).as("%s blocks of %s with %s", language, page, text).isNotEmpty();
        return blocks.get(0);
    }

    /** Makes a Maven repository that shares the user's downloads, through links, but none of the user's Corral. */
    static void linkRepository(Path repository) throws IOException {
        Path users = Path.of(System.getProperty("consumers.repository"));
        linkAllBut("dev", users, repository);
        linkAllBut("corral", users.resolve("dev"), repository.resolve("dev"));
    }

    static void install(Path repository) throws IOException {
        for (String module : PUBLISHED) {
            String name = "corral-" + module + "-" + VERSION;
            Path target = ROOT.resolve(module).resolve("target");
            Path folder = Files.createDirectories(repository.resolve("dev/corral/corral-" + module + "/" + VERSION));
            Files.copy(target.resolve("published.pom"), folder.resolve(name + ".pom"));
            Files.copy(module.equals("agent") ? AGENT : target.resolve(name + ".jar"), folder.resolve(name + ".jar"));
        }
    }

    private static void linkAllBut(String name, Path from, Path to) throws IOException {
        Files.createDirectories(to);
        try (Stream<Path> entries = Files.list(from)) {
            for (Path entry : entries.filter(entry -> !entry.endsWith(name)).toList()) {
                Files.createSymbolicLink(to.resolve(entry.getFileName()), entry);
            }
        }
    }
}

package dev.corral.benchmarks;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Finds what the build left in the other modules. */
final class Checkout {
    private Checkout() {}

    static Path path(String relative) {
        return Path.of(System.getProperty("testkit.root", "."), relative);
    }

    /** A module's classes, and the class path that its build wrote to {@code target/<name>.classpath}. */
    static String classPath(String module, String name) {
        try {
            return path(module + "/target/classes")
                    + File.pathSeparator
                    + Files.readString(path(module + "/target/" + name + ".classpath"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
